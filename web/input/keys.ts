// Handles the keyboard. Keys are read by position, so layouts, input methods and Shift change
// nothing.
import { config } from "../page";
import { closest, TEXT_FIELD } from "../shell/dom";
import { currentMenu, type Direction, moveFocus, onMenu, textField } from "../shell/menus";
import { backOrPause, gameListens } from "../shell/pages";
import { halted, matchOver, onStatus } from "../shell/status";
import { fadingIn, meantForPlay, usedInPlay } from "./arrivals";
import { gameKeys, keysOf } from "./bound-keys";
import { hold, holding, release, releaseAll } from "./queue";
import { useKeys } from "./seats";

const CHOOSES = /Enter|Space/;
const CHOICE = "Enter or Space"; // treated as one button when detecting mashing

/** The keys that are down, each with the menu that it was pressed for. */
const down = new Map<string, HTMLElement | undefined>();
let capture: ((code: string | null) => void) | undefined;

const actionOf = (code: string): string | undefined =>
  Object.keys(config.actions).find((name) => keysOf(name).includes(code));

/** Hands the next key to `take`, or null if the player backs out. */
export function captureKey(take: (code: string | null) => void): void {
  capture = take;
}

function finishCapture(code: string | null): void {
  const take = capture;
  capture = undefined;
  take?.(code);
}

/** Ctrl and Alt make a browser's shortcut, unless the game is being played with them. */
function isShortcut({ code, metaKey, altKey, ctrlKey }: KeyboardEvent): boolean {
  const played = (modifier: string): boolean =>
    gameKeys().some(
      (key) => key.startsWith(modifier) && (!currentMenu() || holding(key) || key === code),
    );
  const altGraph = holding("AltRight"); // Windows reports it as Ctrl and Alt
  return metaKey || (altKey && !played("Alt")) || (ctrlKey && !played("Control") && !altGraph);
}

function navigateMenu(event: KeyboardEvent, played: boolean): void {
  const { code, repeat } = event;
  if (CHOOSES.test(code)) {
    // At a result these keys may be being mashed, even in a game that has no use for them.
    const mashable = played || (matchOver() && !halted());
    if (repeat || (mashable ? meantForPlay(CHOICE, "choice") : fadingIn())) event.preventDefault();
    return;
  }
  event.preventDefault();
  if (!repeat && !(played && meantForPlay(code, "direction"))) down.set(code, currentMenu());
  if (down.get(code) === currentMenu()) moveFocus(code.slice(5).toLowerCase() as Direction);
}

function keyDown(event: KeyboardEvent): void {
  const { code, repeat } = event;
  const action = actionOf(code);
  useKeys(action && !currentMenu() ? config.actions[action]?.seat : undefined);
  if (capture || code === "Escape") {
    event.preventDefault();
    if (repeat) return;
    if (capture) finishCapture(code === "Escape" ? null : code);
    else backOrPause();
    return;
  }
  if (closest(event, TEXT_FIELD) && code !== "ArrowUp" && code !== "ArrowDown") return;
  if (isShortcut(event)) return;
  if (!repeat) down.set(code, undefined);
  if (!currentMenu() && CHOOSES.test(code)) usedInPlay(CHOICE);

  if (currentMenu() && (code.startsWith("Arrow") || CHOOSES.test(code)))
    navigateMenu(event, !!action);
  else if (!gameListens()) {
    if (event.key.length === 1 && !repeat) textField()?.focus();
  } else if (action) {
    event.preventDefault();
    usedInPlay(code);
    if (!repeat || !CHOOSES.test(code)) hold(code, action);
  }
}

function keyUp(event: KeyboardEvent): void {
  // Letting go of Alt would hand the keys to the browser's menu bar.
  if (event.code.startsWith("Alt") && holding(event.code)) event.preventDefault();
  down.delete(event.code);
  release(event.code);
  // macOS reports no other key's release while Command is down.
  if (event.code.startsWith("Meta")) forgetKeys();
}

function forgetKeys(): void {
  down.clear();
  releaseAll();
}

/** When a menu closes, keys that are still down start their actions, though no new event comes. */
function holdKeysStillDown(): void {
  if (currentMenu()) return;
  for (const code of down.keys()) {
    const action = actionOf(code);
    if (action && !CHOOSES.test(code)) hold(code, action);
  }
}

export function startKeys(): void {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", keyUp);
  addEventListener("blur", forgetKeys);
  onMenu(holdKeysStillDown);
  onStatus(() => finishCapture(null));
  addEventListener("click", () => finishCapture(null), { capture: true });
}
