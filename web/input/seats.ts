// Which device each seat plays with. `data-device` and `Screen.device` are the first seat's.
import type { Device } from "../protocol";
import { send } from "./queue";

const devices: Device[] = [];
const listeners: (() => void)[] = [];
let people = 1;

export function onDevice(listener: () => void): void {
  listeners.push(listener);
}

/** Anyone may steer a menu, so its focus ring follows the last device of any seat. */
function showFocus(shown: boolean): void {
  document.body.toggleAttribute("data-steered", shown);
}

export function useDevice(device: Device, seat = 0): void {
  showFocus(device === "keys" || device === "pad");
  if (devices[seat] === device) return;
  // A finger that takes the first seat from a pad hands that pad to the second.
  if (!seat && device === "touch" && devices[0] === "pad") devices.length = 1;
  devices[seat] = device;
  if (!seat) {
    document.body.dataset.device = device;
    send(["device", device]);
  }
  for (const listener of listeners) listener();
}

/** A key that is no seat's, as in a menu, leaves a duel's first player their own device. */
export function useKeys(seat: number | undefined): void {
  const elsewhere = people > 1 && (devices[0] === "touch" || devices[0] === "pad");
  if (seat === undefined && elsewhere) showFocus(true);
  else useDevice("keys", seat);
}

/** Until a later seat has pressed anything, its hints name keys. */
export const deviceOf = (seat: number): Device => devices[seat] ?? "keys";

/** How many people play the present match. */
export function setPeople(count: number): void {
  people = count;
  devices.length = 1;
  for (const listener of listeners) listener();
}

/** Pads take seats in the order of their `place`, but a lone one goes to whoever has nothing else. */
export function seatOfPad(place: number, alone: boolean): number {
  if (!alone) return place;
  if (people < 2) return 0;
  return devices[0] === "touch" && devices[1] !== "keys" ? 1 : place;
}
