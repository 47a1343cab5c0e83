// Reads pads in the standard mapping as named buttons and sticks.
import type { Point, Side } from "../protocol";

const BUTTONS = "a b x y lb rb lt rt select start ls rs up down left right".split(" ");
const DEAD_ZONE = 0.25;
const AS_DIRECTION = 0.5; // how far the left stick leans to count as the d-pad

export interface Pad {
  buttons: Set<string>;
  sticks: Record<Side, Point>;
}

function stick(x = 0, y = 0): Point {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return [x * scale, y * scale];
}

// A pad keeps its seat while it is plugged in. A new one takes the first free seat.
const seats: (number | undefined)[] = [];
export let plugged = false; // whether one ever was
addEventListener("gamepadconnected", () => (plugged = true));

/** The pads by seat, with a hole where one was unplugged. */
function readPads(): (Pad | undefined)[] {
  const pads = navigator.getGamepads().filter((pad) => pad?.connected) as Gamepad[];
  seats.forEach((index, seat) => {
    if (!pads.some((pad) => pad.index === index)) seats[seat] = undefined;
  });
  for (const { index } of pads) {
    if (!seats.includes(index)) seats[[...seats, undefined].indexOf(undefined)] = index;
  }
  return seats.map((index) => {
    const pad = pads.find((each) => each.index === index);
    if (!pad) return undefined;
    const [x = 0, y = 0, aimX, aimY] = pad.axes;
    const buttons = new Set(BUTTONS.filter((_, n) => pad.buttons[n]?.pressed));
    if (Math.abs(x) > AS_DIRECTION) buttons.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > AS_DIRECTION) buttons.add(y < 0 ? "up" : "down");
    return { buttons, sticks: { left: stick(x, y), right: stick(aimX, aimY) } };
  });
}

let before: (Pad | undefined)[] = [];

/** Reads the pads, and reports each button that went down or up since the last call. */
export function pollPads(report: (button: string, down: boolean, seat: number) => void): Pad[] {
  const now = readPads();
  now.forEach((pad, seat) => {
    const was = before[seat]?.buttons;
    for (const button of was ?? []) if (!pad?.buttons.has(button)) report(button, false, seat);
    for (const button of pad?.buttons ?? []) if (!was?.has(button)) report(button, true, seat);
  });
  before = now;
  return now.filter((pad) => pad !== undefined);
}

export const isDirection = (button: string): button is "up" | "down" | "left" | "right" =>
  BUTTONS.indexOf(button) >= 12;
