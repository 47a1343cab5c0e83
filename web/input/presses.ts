// `data-action` buttons, fields and forms.
import { closest } from "../shell/dom";
import { send } from "./queue";

/** Noted by the page before this script arrived. */
declare let earlyClicks: MouseEvent[] | null;

const LONGEST_TEXT = 10_000;
let lastEarly: HTMLElement | undefined;

function press(element: HTMLElement | null, value: unknown): void {
  if (!element) return;
  if (document.body.dataset.state === "loading") {
    // An early press is kept for Python, but an impatient repeat is not.
    if (element === lastEarly) return;
    lastEarly = element;
    element.toggleAttribute("data-waiting", true);
  }
  send(["press", element.dataset.action ?? "", String(value ?? "").slice(0, LONGEST_TEXT)]);
}

function click(event: MouseEvent): void {
  const element = closest(event, "[data-action]:not(form)");
  // A pointer on a `data-drag` element was reported as a pointer. Keys and pads still click.
  if (element?.hasAttribute("data-drag") && event.detail > 0) return;
  press(element, element?.dataset.value);
}

export function startPresses(): void {
  addEventListener("click", click);
  const early = earlyClicks ?? [];
  earlyClicks = null;
  for (const event of early) event.target?.dispatchEvent(new MouseEvent("click", event));
  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    press(form, new FormData(form).get("value"));
  });
}
