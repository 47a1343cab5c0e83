// Sends gamepad buttons to the menu that is showing, or else to the game.
import { config } from "../page";
import type { Side } from "../protocol";
import { currentMenu, moveFocus, onMenu } from "../shell/menus";
import { gameListens, goBack } from "../shell/pages";
import { inMatch, pause, togglePause } from "../shell/status";
import { meantForPlay, usedInPlay } from "./arrivals";
import { everPlugged, isDirection, type Pad, pollPads } from "./gamepads";
import { hold, release, send } from "./queue";
import { deviceOf, peopleHere, seatOfPad, useDevice } from "./seats";

const SEATS = [0, 1, 2, 3];

const actions = Object.entries(config.actions);
const onlySticks = actions.every(([, action]) => !action.pad.length);
const sent = new Map<string, string>(); // the last tilt of each seat's sticks
const used = new Map<number, number>(); // the seat that each pad last played, by its place
let pads: Pad[] = [];

const holderOf = (name: string, pad: Pad): string => `pad ${pad.place} ${name}`;

/** A pad whose seat has no controls of its own shares the first seat's, as when people take turns. */
function seatOf(pad: Pad): number {
  const seat = seatOfPad(pad.place, pad.among);
  const hasActions = actions.some(([, action]) => action.seat === seat);
  return hasActions || (onlySticks && seat < peopleHere()) ? seat : 0;
}

function use(pad: Pad): void {
  const seat = seatOf(pad);
  used.set(pad.place, seat);
  useDevice("pad", seat);
}

function play(name: string, pad: Pad): void {
  const seat = seatOf(pad);
  const match = actions.find(([, action]) => action.seat === seat && action.pad.includes(name));
  usedInPlay(holderOf(name, pad));
  if (match) hold(holderOf(name, pad), match[0]);
}

function button(name: string, down: boolean, pad: Pad): void {
  const holder = holderOf(name, pad);
  if (!down) {
    release(holder);
    return;
  }
  use(pad);
  if (name === "start") togglePause();
  else if (currentMenu() && isDirection(name)) {
    if (!meantForPlay(holder, "direction")) moveFocus(name);
  } else if (currentMenu() && (name === "a" || name === "b")) {
    if (meantForPlay(holder, "choice")) return;
    if (name === "a") (document.activeElement as HTMLElement).click();
    else goBack();
  } else if (gameListens()) play(name, pad);
}

function pauseIfUnplugged(): void {
  for (const [place, seat] of used) {
    if (pads.some((pad) => pad.place === place)) continue;
    used.delete(place);
    if (inMatch() && deviceOf(seat) === "pad") pause();
  }
}

function readStick(side: Side, seat: number): void {
  const pad = pads.find((each) => seatOf(each) === seat && each.sticks[side].some(Boolean));
  const [x, y] = pad?.sticks[side] ?? [0, 0];
  const [stick, tilt] = [`${side} ${seat}`, `${x} ${y}`];
  if (tilt === (sent.get(stick) ?? "0 0")) return;
  sent.set(stick, tilt);
  if (pad) use(pad);
  send(["stick", side, x, y, seat]);
}

export function readPadInput(): void {
  if (!everPlugged()) return;
  pads = pollPads(button);
  pauseIfUnplugged();
  for (const seat of SEATS) {
    readStick("left", seat);
    readStick("right", seat);
  }
}

// When a menu closes, directions that are still held start their actions.
onMenu(() => {
  if (currentMenu()) return;
  for (const pad of pads) for (const name of pad.buttons) if (isDirection(name)) play(name, pad);
});
