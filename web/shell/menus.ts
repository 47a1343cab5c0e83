// Moves focus through whichever menu is showing, for arrows and pads alike.
import { all, TEXT_FIELD, visible } from "./dom";

export type Direction = "up" | "down" | "left" | "right";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const SCROLL = 60; // CSS pixels
const FOCUSABLE = ":is(button, a[href], input, textarea):not(:disabled, [tabindex='-1'])";

let menu: HTMLElement | undefined;
let back: HTMLElement | undefined;
let field: HTMLElement | undefined;
const listeners: (() => void)[] = [];

export const currentMenu = (): HTMLElement | undefined => menu;
export const backButton = (): HTMLElement | undefined => back;
export const textField = (): HTMLElement | undefined => field;

/** Runs after a menu appeared, went or took another's place. */
export function onMenu(listener: () => void): void {
  listeners.push(listener);
}

/** Call after anything was shown or hidden. A menu that appears takes the focus. */
export function findMenu(): void {
  const before = menu;
  menu = all("[data-menu]").filter(visible).pop();
  back = menu && all("[data-back]", menu).find(visible);
  field = menu && all(TEXT_FIELD, menu).find(visible);
  if (menu !== before) for (const listener of listeners) listener();
  const focused = document.activeElement as HTMLElement;
  if (!menu) {
    if (before) focused.blur();
    return;
  }
  if (menu === before && focused.matches(FOCUSABLE) && visible(focused)) return;
  const choices = all(FOCUSABLE, menu).filter(visible);
  const first =
    choices.find((choice) => choice.matches("[data-focus]")) ??
    choices.find((choice) => choice.matches("[data-primary]"));
  (first ?? choices[0])?.focus({ preventScroll: true });
}

export function moveFocus(direction: Direction, root: HTMLElement | undefined = menu): void {
  if (!root) return;
  const [dx, dy] = STEPS[direction];
  const from = document.activeElement as HTMLElement;
  if (from instanceof HTMLInputElement && from.type === "range" && dx) {
    from.stepUp(dx * Number(from.dataset.stride ?? 1));
    from.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  const choices = all(FOCUSABLE, root).filter(visible);
  if (!choices.includes(from)) {
    choices[0]?.focus();
    return;
  }
  const a = from.getBoundingClientRect();
  let best: [cost: number, element: HTMLElement] = [Infinity, from];
  for (const choice of choices) {
    const b = choice.getBoundingClientRect();
    const x = b.x + b.width / 2 - (a.x + a.width / 2);
    const y = b.y + b.height / 2 - (a.y + a.height / 2);
    const gapX = Math.abs(x) - (a.width + b.width) / 2;
    const gapY = Math.abs(y) - (a.height + b.height) / 2;
    const [ahead, aside] = dx ? [gapX, gapY] : [gapY, gapX];
    if (x * dx + y * dy < 4 || ahead < -8) continue;
    // Up and down visit every row; left and right keep to theirs.
    const cost = ahead + Math.max(0, aside) * (dx ? 20 : 0.15) + Math.abs(dx ? y : x) / 100;
    if (cost < best[0]) best = [cost, choice];
  }
  // Past the last button there may still be words to read.
  if (best[1] === from) root.scrollBy(0, dy * SCROLL);
  else best[1].focus();
}
