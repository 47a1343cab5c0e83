// Puts a view on the page. When a board is drawn again, what was open and focused stays so.
import { all, closest, one } from "../../shell/dom";
import { currentView } from "./site";

const main = one("main");
const opened = new Set<string>();

const identity = (element: Element): string =>
  [
    element.closest<HTMLElement>("[data-key]")?.dataset.key,
    (element as HTMLElement).dataset.toggle ?? element.ariaLabel ?? element.textContent,
  ].join();

function showToggles(root: HTMLElement): void {
  for (const toggle of all("[data-toggle]", root)) {
    toggle.ariaExpanded = String(opened.has(toggle.dataset.toggle ?? ""));
  }
}

/** `afresh` is true for a different view, and false for the same view with newer results. */
export function present(view: HTMLElement, afresh: boolean): void {
  const row = afresh && currentView().row;
  if (afresh) opened.clear();
  if (row) opened.add(row);
  showToggles(view);
  if (!afresh && view.isEqualNode(main.firstElementChild)) return;
  const { activeElement } = document;
  const focused = activeElement && main.contains(activeElement) && identity(activeElement);
  main.replaceChildren(view);
  all("a, button", main)
    .find((each) => identity(each) === focused)
    ?.focus({ preventScroll: true });
  if (row)
    main.querySelector("li:has(> [aria-expanded=true])")?.scrollIntoView({ block: "nearest" });
}

export function startToggles(): void {
  addEventListener("click", (event) => {
    const name = closest(event, "[data-toggle]")?.dataset.toggle;
    if (name && !opened.delete(name)) opened.add(name);
    if (name) showToggles(main);
  });
}
