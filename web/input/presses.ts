// Buttons and forms that Python answers: `data-action`, `data-open` and `data-back`.
import { followPasted } from "../share/paste";
import { closest } from "../shell/dom";
import { showEarlyMode } from "../shell/early-mode";
import { send } from "./queue";

/** Clicks that the page recorded before this script loaded. */
declare let earlyClicks: MouseEvent[] | null;

const LONGEST_TEXT = 10_000;
let lastEarly: HTMLElement | undefined;

function press(element: HTMLElement, action: string, value: unknown): void {
  if (document.body.dataset.state === "loading") {
    // A press while Python loads is queued, but pressing the same button again is ignored.
    if (element === lastEarly) return;
    lastEarly = element;
    element.toggleAttribute("data-waiting", true);
    if (action === "mode") showEarlyMode(String(value));
  }
  send(["press", action, String(value ?? "").slice(0, LONGEST_TEXT)]);
}

function click(event: MouseEvent): void {
  const element = closest(event, "[data-action]:not(form), button[data-open], [data-back]");
  if (!element) return;
  const { action, value, open, host, drag } = element.dataset;
  // A pointer on a `data-drag` element was reported as a pointer. Keys and pads still click.
  if (drag !== undefined && event.detail > 0) return;
  if (action !== undefined) press(element, action, value);
  if (open) press(element, "arcade:open", open);
  if ((action ?? open ?? host) === undefined) press(element, "arcade:back", "");
}

/** Also replays the clicks that came before this script loaded. */
export function startPresses(): void {
  addEventListener("click", click);
  const early = earlyClicks ?? [];
  earlyClicks = null;
  for (const event of early) event.target?.dispatchEvent(new MouseEvent("click", event));
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method === "dialog") return;
    event.preventDefault();
    if (form.id === "arcade-paste") return;
    const value = new FormData(form).get("value");
    if (!followPasted(String(value), true)) press(form, form.dataset.action ?? "", value);
  });
}
