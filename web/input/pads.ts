// Gives pads' buttons to the menu that is showing, or else to the game.
import { config } from "../page";
import { menuIsNew, menuShowing, moveFocus } from "../shell/menus";
import { goBack } from "../shell/pages";
import { halted, togglePause } from "../shell/status";
import { isDirection, plugged, pollPads } from "./gamepads";
import { hold, release, send } from "./queue";
import { useDevice } from "./seats";

const actions = Object.entries(config.actions);
const sent = { left: "0,0", right: "0,0" };

function button(name: string, down: boolean, pad: number): void {
  const holder = `pad ${pad} ${name}`;
  if (!down) {
    release(holder);
    return;
  }
  useDevice("pad");
  const menu = menuShowing();
  if (name === "start") togglePause();
  else if (menu && isDirection(name)) moveFocus(name);
  else if (menu && name === "b") goBack();
  else if (menu && name === "a") {
    if (halted() || !menuIsNew()) (document.activeElement as HTMLElement).click();
  } else if (!halted()) {
    const seat = actions.some(([, action]) => action.seat === pad) ? pad : 0;
    const match = actions.find(([, action]) => action.seat === seat && action.pad.includes(name));
    if (match) hold(holder, match[0]);
  }
}

export function readPadInput(): void {
  if (!plugged) return;
  const pads = pollPads(button);
  for (const side of ["left", "right"] as const) {
    const tilt = pads.map((pad) => pad.sticks[side]).find(([x, y]) => x || y) ?? [0, 0];
    if (String(tilt) === sent[side]) continue;
    sent[side] = String(tilt);
    if (tilt[0] || tilt[1]) useDevice("pad");
    send(["stick", side, tilt[0], tilt[1]]);
  }
}
