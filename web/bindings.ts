// Shows the values of `Screen.hud` in the page. docs/page.md describes each binding.
import { paintSprite } from "./paint/sprites";
import type { Hint, Sprite } from "./protocol";
import { all, one } from "./shell/dom";
import { showHint } from "./shell/hints";

const STRUCTURE = "[data-menu], [data-area]";

const values: Record<string, unknown> = {};
const watchers = new Map<string, (() => void)[]>();
let rearranged = false;

/** `cards.0.name` reads a value, `phase=pick|shop` compares it, and a leading `!` negates. */
export function watch(expression: string, show: (value: unknown) => void): void {
  const negated = expression.startsWith("!");
  const [name = "", wanted] = expression.slice(Number(negated)).split("=");
  const path = name.split(".");
  const choices = wanted?.split("|");
  let shown: unknown = watch; // differs from any real value, so the first update always shows
  const update = (): void => {
    let value: unknown = values;
    for (const step of path) value = (value as Record<string, unknown> | undefined)?.[step];
    if (choices) value = choices.includes(String(value));
    if (negated) value = !value;
    if (value !== shown) show(value);
    shown = value;
  };
  const key = path[0] ?? "";
  watchers.set(key, [...(watchers.get(key) ?? []), update]);
}

/** Binds each `name:expression` in a space-separated list. */
function watchEach(list: string | undefined, show: (name: string, value: unknown) => void): void {
  for (const pair of list?.trim().split(/\s+/) ?? []) {
    const [name = "", expression = ""] = pair.split(":");
    watch(expression, (value) => show(name, value));
  }
}

/**
 * Reuses the text node. Replacing it makes the browser test every `:has()` above it, which is slow.
 */
function setText(element: HTMLElement, text: string): void {
  const { firstChild, lastChild } = element;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

function showText(element: HTMLElement, value: unknown): void {
  const { hint, devices } = (value ?? {}) as Partial<Hint>;
  if (hint === undefined) setText(element, String(value ?? ""));
  else {
    const span = document.createElement("span");
    Object.assign(span.dataset, { hint: "", en: hint, ko: hint, devices });
    showHint(span);
    element.replaceChildren(span);
  }
}

function bindSprite(canvas: HTMLCanvasElement, expression: string): void {
  let sprite: Sprite | null = null;
  let painted = "";
  let room = new DOMRectReadOnly(); // cached, since measuring it would force a layout
  const paint = (): void => {
    if (!sprite || !room.width) return;
    const fit = Math.min(room.width / sprite.width, room.height / sprite.height);
    const wanted = JSON.stringify([sprite, fit, devicePixelRatio]);
    if (wanted !== painted) paintSprite(canvas, sprite, fit * devicePixelRatio, again);
    painted = wanted;
  };
  const again = (): void => {
    painted = "";
    paint();
  };
  new ResizeObserver(([entry]) => {
    room = entry?.contentRect ?? room;
    paint();
  }).observe(canvas);
  watch(expression, (value) => {
    sprite = (value ?? null) as Sprite | null;
    canvas.style.opacity = sprite ? "" : "0";
    paint();
  });
}

export function bind(): void {
  one("#arcade-pause .arcade-choices").after(...all("[data-in-pause]"));
  const kinds = ["text", "show", "class", "style", "attr", "sprite"];
  for (const element of all(kinds.map((kind) => `[data-${kind}]`).join())) {
    const { text, show, sprite } = element.dataset;
    if (text) watch(text, (value) => showText(element, value));
    if (sprite) bindSprite(element as HTMLCanvasElement, sprite);
    if (show) {
      // Finding the current menu forces a layout, so do it only when a menu or an area is affected.
      const matters = !!(element.closest(STRUCTURE) ?? element.querySelector(STRUCTURE));
      watch(show, (value) => {
        rearranged ||= matters && element.hidden !== !value;
        element.hidden = !value;
      });
    }
    watchEach(element.dataset.class, (name, on) => element.classList.toggle(name, !!on));
    watchEach(element.dataset.style, (name, value) => {
      element.style.setProperty(name, String(value ?? ""));
    });
    watchEach(element.dataset.attr, (name, value) => {
      if (name.startsWith("aria-") || typeof value === "string" || typeof value === "number") {
        element.setAttribute(name, String(value ?? false));
      } else element.toggleAttribute(name, !!value);
      rearranged ||= name === "disabled";
    });
  }
}

/** Returns whether a menu or an area may have changed. */
export function showHud(changes: Record<string, unknown>): boolean {
  rearranged = false;
  Object.assign(values, changes);
  const first = !document.body.hasAttribute("data-bound");
  for (const key of first ? watchers.keys() : Object.keys(changes)) {
    for (const update of watchers.get(key) ?? []) update();
  }
  if (first) {
    document.body.toggleAttribute("data-bound", true);
    for (const element of all("[data-waiting]")) element.removeAttribute("data-waiting");
  }
  return rearranged || first;
}
