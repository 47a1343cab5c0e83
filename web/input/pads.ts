// Gives pads' buttons to the menu that is showing, or else to the game.
import { config } from "../page";
import { currentMenu, moveFocus, onMenu } from "../shell/menus";
import { gameListens, goBack } from "../shell/pages";
import { inMatch, pause, togglePause } from "../shell/status";
import { meantForPlay, usedInPlay } from "./arrivals";
import { everPlugged, isDirection, type Pad, pollPads } from "./gamepads";
import { hold, release, send } from "./queue";
import { deviceOf, seatOfPad, useDevice } from "./seats";

const actions = Object.entries(config.actions);
const sent = { left: "0,0", right: "0,0" };
const used = new Map<number, number>(); // the seat that each pad last played, by its place
let pads: Pad[] = [];

const holderOf = (name: string, pad: Pad): string => `pad ${pad.place} ${name}`;

function seatOf(pad: Pad): number {
  const seat = seatOfPad(pad.place, pad.alone);
  return actions.some(([, action]) => action.seat === seat) ? seat : 0;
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

export function readPadInput(): void {
  if (!everPlugged()) return;
  pads = pollPads(button);
  pauseIfUnplugged();
  for (const side of ["left", "right"] as const) {
    const pad = pads.find((each) => !seatOf(each) && each.sticks[side].some(Boolean));
    const tilt = pad?.sticks[side] ?? [0, 0];
    if (String(tilt) === sent[side]) continue;
    sent[side] = String(tilt);
    if (pad) use(pad);
    send(["stick", side, tilt[0], tilt[1]]);
  }
}

// A direction that went down in a menu counts once play goes on.
onMenu(() => {
  if (currentMenu()) return;
  for (const pad of pads) for (const name of pad.buttons) if (isDirection(name)) play(name, pad);
});
