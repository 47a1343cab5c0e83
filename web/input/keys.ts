// Keys are read by position, so layouts, input methods and Shift change nothing.
import { config } from "../page";
import { closest } from "../shell/dom";
import { type Direction, menuIsNew, menuShowing, moveFocus } from "../shell/menus";
import { settings } from "../shell/settings";
import { failed, halted, onStatus, togglePause } from "../shell/status";
import { hold, release, releaseAll, useDevice } from "./queue";

interface Layouts {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

const PUNCTUATION: Record<string, string> = { Slash: "/", Period: ".", Comma: ",", Semicolon: ";" };
let layout = new Map<string, string>();
let capture: ((code: string | null) => void) | undefined;

export function keysOf(action: string): string[] {
  return settings.keys[config.id]?.[action] ?? config.actions[action]?.keys ?? [];
}

export const gameKeys = (): string[] => Object.keys(config.actions).flatMap(keysOf);

/** What is printed on the key, where the browser tells. */
export function keyName(code: string): string {
  const printed = code.startsWith("Digit") ? undefined : layout.get(code)?.toUpperCase();
  const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace(/(?<tail>.)(Left|Right)$/, "$1");
  return printed ?? PUNCTUATION[code] ?? plain.replace("Control", "Ctrl").replace("Numpad", "Num ");
}

export function onKeyNames(listener: () => void): void {
  (navigator as Layouts).keyboard?.getLayoutMap?.().then(
    (map) => {
      layout = map;
      listener();
    },
    () => {}, // Frames are not told, and show the US names.
  );
}

/** Hands the next key to `take`, or null if the player backs out. */
export function captureKey(take: (code: string | null) => void): void {
  capture = take;
}

function finishCapture(code: string | null): void {
  const take = capture;
  capture = undefined;
  take?.(code);
}

function keyDown(event: KeyboardEvent): void {
  const { code } = event;
  useDevice("keys");
  if (capture || code === "Escape") {
    event.preventDefault();
    if (event.repeat) return;
    if (capture) finishCapture(code === "Escape" ? null : code);
    else togglePause();
    return;
  }
  const typing = closest(event, "textarea, input:not([type=range])");
  if (typing && code !== "ArrowUp" && code !== "ArrowDown") return;
  const playsControl = !menuShowing() && gameKeys().some((key) => key.startsWith("Control"));
  const action = Object.keys(config.actions).find((name) => keysOf(name).includes(code));
  const shortcut = event.metaKey || event.altKey || (event.ctrlKey && !playsControl);
  if (shortcut && !code.startsWith("Alt")) return;

  if (menuShowing() && code.startsWith("Arrow")) {
    event.preventDefault();
    moveFocus(code.slice(5).toLowerCase() as Direction);
  } else if (menuShowing() && /Enter|Space/.test(code)) {
    if (event.repeat || (action && menuIsNew() && !halted())) event.preventDefault();
  } else if (action && !halted() && !failed()) {
    event.preventDefault();
    if (!event.repeat || !/Enter|Space/.test(code)) hold(code, action);
  }
}

export function startKeys(): void {
  addEventListener("keydown", keyDown);
  // macOS reports no other key's release while Command is down.
  addEventListener("keyup", ({ code }) => (code.startsWith("Meta") ? releaseAll() : release(code)));
  onStatus(() => finishCapture(null));
  addEventListener("click", () => finishCapture(null), { capture: true });
}
