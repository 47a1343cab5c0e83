// Which device each seat plays with. `data-device` and `Screen.device` are the first seat's.
import type { Device } from "../protocol";
import { send } from "./queue";

const devices: Device[] = [];
const listeners: (() => void)[] = [];
let people = 1;

export function onDevice(listener: () => void): void {
  listeners.push(listener);
}

/**
 * Any player can move through a menu, so its focus ring follows the last device that anyone used.
 */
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

/** With two players, a key that belongs to no seat does not change the first player's device. */
export function useKeys(seat: number | undefined): void {
  const elsewhere = people > 1 && (devices[0] === "touch" || devices[0] === "pad");
  if (seat === undefined && elsewhere) showFocus(true);
  else useDevice("keys", seat);
}

/** Until a later seat has pressed anything, its hints name keys. */
export const deviceOf = (seat: number): Device => devices[seat] ?? "keys";

export function setPeople(count: number): void {
  people = count;
  if (count > 1) document.body.dataset.people = String(count);
  else delete document.body.dataset.people;
  devices.length = 1;
  for (const listener of listeners) listener();
}

/** How many people play the present match. */
export const peopleHere = (): number => people;

/**
 * Pads take seats in the order of their places, given here for all that are plugged in. When a
 * finger has the first seat they each move up one, if those seats are free.
 */
export function seatOfPad(place: number, places: number[]): number {
  if (people < 2) return places.length > 1 ? place : 0;
  const free = (seat: number): boolean => seat < people && devices[seat] !== "keys";
  return devices[0] === "touch" && places.every((each) => free(each + 1)) ? place + 1 : place;
}
