// Small helpers for finding elements, handling clicks and saving files.

export const TEXT_FIELD =
  "textarea, input:not([type=range], [type=checkbox], [type=radio], [readonly])";

export function all<T extends HTMLElement>(selector: string, root: ParentNode = document): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

export function one<T extends HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function visible(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility !== "hidden";
}

/** The dialog that lies on top, or else the page. */
export const topLayer = (): HTMLElement => all("dialog[open]").pop() ?? document.body;

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Runs when an element with this `data-host` is clicked, and is given its `data-value`. */
export function onCommand(name: string, run: (value: string) => void): void {
  addEventListener("click", (event) => {
    const element = closest(event, `[data-host="${name}"]`);
    if (element) run(element.dataset.value ?? "");
  });
}

export const pageLanguage = (): "en" | "ko" =>
  document.documentElement.lang === "ko" ? "ko" : "en";

export function saveFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
