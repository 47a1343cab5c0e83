// Reads pads in the standard mapping as named buttons and sticks.
import type { Point, Side } from "../protocol";

const BUTTONS = "a b x y lb rb lt rt select start ls rs up down left right".split(" ");
const DEAD_ZONE = 0.25;
const AS_DIRECTION = 0.5; // how far the left stick leans to count as the d-pad

export interface Pad {
  /** 0 for the first pad, 1 for the second, and so on. */
  place: number;
  /** The places of all the pads that are plugged in. */
  among: number[];
  buttons: Set<string>;
  sticks: Record<Side, Point>;
}

function stick(x = 0, y = 0): Point {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return [x * scale, y * scale];
}

// A pad keeps its place while it is plugged in. A new one takes the first free place.
const places: (number | undefined)[] = [];

// Stored on the window, since the event fires only once, perhaps while this was still the lobby.
const sharedState = window as { arcadePad?: true };
addEventListener("gamepadconnected", () => (sharedState.arcadePad = true));
export const everPlugged = (): boolean => !!sharedState.arcadePad;

/** The pads by place, with a hole where one was unplugged. */
function readPads(): (Pad | undefined)[] {
  const pads = navigator.getGamepads().filter((pad) => pad?.connected) as Gamepad[];
  places.forEach((index, place) => {
    if (!pads.some((pad) => pad.index === index)) places[place] = undefined;
  });
  for (const { index } of pads) {
    if (!places.includes(index)) places[[...places, undefined].indexOf(undefined)] = index;
  }
  const among = pads.map(({ index }) => places.indexOf(index));
  return places.map((index, place) => {
    const pad = pads.find((each) => each.index === index);
    if (!pad) return undefined;
    // In an unknown layout any axis after the first two may be a trigger, which rests at -1.
    const [x = 0, y = 0, aimX, aimY] = pad.mapping === "standard" ? pad.axes : pad.axes.slice(0, 2);
    const buttons = new Set(BUTTONS.filter((_, n) => pad.buttons[n]?.pressed));
    if (Math.abs(x) > AS_DIRECTION) buttons.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > AS_DIRECTION) buttons.add(y < 0 ? "up" : "down");
    const sticks = { left: stick(x, y), right: stick(aimX, aimY) };
    return { place, among, buttons, sticks };
  });
}

let before: (Pad | undefined)[] = [];

/** Reads the pads, and reports each button that went down or up since the last call. */
export function pollPads(report: (button: string, down: boolean, pad: Pad) => void): Pad[] {
  const now = readPads();
  now.forEach((pad, place) => {
    const was = before[place];
    if (was) for (const name of was.buttons) if (!pad?.buttons.has(name)) report(name, false, was);
    if (pad) for (const name of pad.buttons) if (!was?.buttons.has(name)) report(name, true, pad);
  });
  before = now;
  return now.filter((pad) => pad !== undefined);
}

export const isDirection = (button: string): button is "up" | "down" | "left" | "right" =>
  BUTTONS.indexOf(button) >= 12;
