// Ignores presses on a menu that interrupts play or fades in, until the player has had time to see
// it.
import { currentMenu } from "../shell/menus";
import { halted, matchOver } from "../shell/status";
import { coversAll, raiseShield, shield } from "./shield";

// All in milliseconds.
const TIME_TO_NOTICE = 500;
const LONGEST_FADE = 2000;
/** Repeated presses count as meant for the game, until there is a gap this long. */
const GAP_AFTER_PLAY = { choice: 1100, direction: 500, tap: 400 };
/**
 * Presses are accepted after this long even with no gap, unless an end screen's button is mashed.
 */
const LONGEST_SHIELD = { ending: 6000, interlude: 1500 };

/** On an end screen, presses that come this close together always count as mashing. */
const MASHING = 500;

const FADES = ["opacity", "visibility", "clipPath"];
const lastUsed = new Map<string, number>();
let seen: { menu: HTMLElement | undefined; over: boolean } | undefined;
let arrival = { visible: 0, noticed: 0, limit: 0 };

/** How long until the menu and its buttons have faded in. */
function fadeLeft(menu: HTMLElement): number {
  const left = document.getAnimations().map(({ effect }) => {
    if (!(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement) return 0;
    const { target } = effect;
    const { endTime, localTime } = effect.getComputedTiming();
    const holdsButtons = menu.contains(target) && target.matches("button, :has(button)");
    const fades = effect.getKeyframes().some((frame) => FADES.some((name) => name in frame));
    const matters = fades && endTime !== Infinity && (target.contains(menu) || holdsButtons);
    return matters ? Number(endTime) - Number(localTime) : 0;
  });
  return Math.min(LONGEST_FADE, Math.max(0, ...left));
}

/** Call after each frame. */
export function watchArrivals(): void {
  const before = seen;
  const menu = currentMenu();
  const over = matchOver();
  if (before && menu === before.menu && over === before.over) return;
  seen = { menu, over };
  if (!before) return;
  if (coversAll()) shield.remove();
  arrival = { visible: 0, noticed: 0, limit: 0 };
  if (!menu || halted()) return;
  const now = performance.now();
  const fade = fadeLeft(menu);
  const interrupts = !before.menu || (over && !before.over);
  if (!interrupts && !fade) return;
  arrival = {
    visible: now + fade,
    noticed: now + Math.max(fade, interrupts ? TIME_TO_NOTICE : 0),
    limit: interrupts ? now + LONGEST_SHIELD[over ? "ending" : "interlude"] : 0,
  };
  raiseShield(arrival.noticed);
}

export const fadingIn = (): boolean => performance.now() < arrival.visible;

export function usedInPlay(button: string): void {
  lastUsed.set(button, performance.now());
}

/** Whether a key or pad button that the game also uses was pressed for the game, not the menu. */
export function meantForPlay(button: string, as: "choice" | "direction"): boolean {
  const now = performance.now();
  const rested = now - (lastUsed.get(button) ?? -Infinity);
  const mashed = as === "choice" && matchOver() && !halted() && rested < MASHING;
  const stray =
    now < arrival.noticed || (rested < GAP_AFTER_PLAY[as] && now < arrival.limit) || mashed;
  if (stray) usedInPlay(button);
  else lastUsed.delete(button);
  return stray;
}

shield.addEventListener("pointerdown", () => {
  const until = Math.min(arrival.limit, performance.now() + GAP_AFTER_PLAY.tap);
  if (coversAll() && until > arrival.noticed) raiseShield(until);
});
