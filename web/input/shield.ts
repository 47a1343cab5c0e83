// The shield is an invisible element that absorbs presses meant for the previous screen. It is a
// real element, so that a test script which waits for its target to be clickable waits for it too.
import { topLayer } from "../shell/dom";

export interface Spot {
  x: number;
  y: number;
  radius: number;
}

export const DOUBLE_PRESS = 400; // milliseconds
export const SLIP = { mouse: 5, finger: 28 }; // CSS pixels between the halves of a double press

export const shield = Object.assign(document.createElement("div"), { id: "arcade-shield" });
let timer = 0;

export const coversAll = (): boolean => shield.isConnected && !shield.style.clipPath;

/** Covers one spot, or else the whole page, until that time by `performance.now()`. */
export function raiseShield(until: number, spot?: Spot): void {
  shield.style.clipPath = spot ? `circle(${spot.radius}px at ${spot.x}px ${spot.y}px)` : "";
  if (shield.parentElement !== topLayer()) topLayer().append(shield);
  const lowerWhenDue = (): void => {
    const left = until - performance.now();
    if (left > 0) timer = window.setTimeout(lowerWhenDue, left);
    else shield.remove();
  };
  clearTimeout(timer);
  lowerWhenDue();
}

// A press on it must not take the focus out of the menu.
shield.addEventListener("mousedown", (event) => event.preventDefault());
