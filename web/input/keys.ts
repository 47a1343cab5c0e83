// Keys are read by position, so layouts, input methods and Shift change nothing.
import { config } from "../page";
import { closest } from "../shell/dom";
import { type Direction, menuIsNew, menuShowing, moveFocus } from "../shell/menus";
import { backOrPause } from "../shell/pages";
import { failed, halted, onStatus } from "../shell/status";
import { gameKeys, keysOf } from "./bound-keys";
import { hold, release, releaseAll } from "./queue";
import { useDevice } from "./seats";

let capture: ((code: string | null) => void) | undefined;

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
    else backOrPause();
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
