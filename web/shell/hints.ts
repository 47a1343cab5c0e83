// Shows hints about the controls, using the player's key bindings and each seat's device.
import { keyName, keysOf, onKeyNames } from "../input/bound-keys";
import { deviceOf, onDevice } from "../input/seats";
import { config } from "../page";
import { all, closest } from "./dom";
import { phrase } from "./notices";
import { onSettings, wording } from "./settings";

const FIELDS = /(?:\{[^{}]+\})+/g;

const actionsIn = (fields: string): string[] => fields.slice(1, -1).split("}{");
const padName = (button: string): string =>
  button.length > 2 ? button.charAt(0).toUpperCase() + button.slice(1) : button.toUpperCase();

/** The kind of hint to show for a seat. A mouse gets the keyboard's hints. */
function hintDevice(seat: number): string {
  const device = deviceOf(seat);
  return device === "mouse" ? "keys" : device;
}

function controlName(name: string): string {
  const action = config.actions[name];
  const device = hintDevice(action?.seat ?? 0);
  if (device === "touch") return "";
  return device === "pad" ? padName(action?.pad[0] ?? "") : keyName(keysOf(name)[0] ?? "");
}

/** Names adjacent fields as one word where it can: WASD, but Left/Right. */
function controlNames(fields: string): string {
  const names = actionsIn(fields).map(controlName).filter(Boolean);
  const keys = actionsIn(fields).map((name) => keysOf(name)[0] ?? "");
  const arrows = keys.filter((key, n) => key.startsWith("Arrow") && keyName(key) === names[n]);
  if (names.length === 4 && arrows.length === 4) return phrase("arrows");
  return names.join(names.every((name) => name.length === 1) ? "" : "/");
}

function withKeycaps(text: string): (string | HTMLElement)[] {
  const caps = (text.match(FIELDS) ?? []).map((fields) =>
    Object.assign(document.createElement("kbd"), { textContent: controlNames(fields) }),
  );
  return text.split(FIELDS).flatMap((words, n) => [words, caps[n] ?? ""]);
}

export function showHint(element: HTMLElement): void {
  const { devices = "", seat } = element.dataset;
  const text = element.hasAttribute("data-hint") ? wording(element) : undefined;
  const [first = ""] = actionsIn(text?.match(FIELDS)?.[0] ?? "");
  const device = hintDevice(Number(seat ?? config.actions[first]?.seat ?? 0));
  element.toggleAttribute("data-other-device", !devices.split(" ").includes(device));
  if (text === undefined) return;
  if (element.closest("[data-keycaps]")) element.replaceChildren(...withKeycaps(text));
  else element.textContent = text.replace(FIELDS, controlNames);
}

export function showKeys(): void {
  const bound = Object.keys(config.actions).flatMap((action) => keysOf(action));
  for (const element of all("[data-if-bound]")) {
    const needed = (element.dataset.ifBound ?? "").split(" ");
    const applies = needed.every((name) => bound.some((key) => key.startsWith(name)));
    element.style.display = applies ? "" : "none";
  }
  for (const element of all("[data-keys]")) {
    const names = keysOf(element.dataset.keys ?? "").map(keyName);
    const caps = [...new Set(names)].map((textContent) =>
      Object.assign(document.createElement("samp"), { textContent }),
    );
    element.replaceChildren(...caps.flatMap((cap) => [" ", cap]).slice(1));
  }
}

export function startHints(): void {
  const showHints = (): void => all("[data-devices]").forEach(showHint);
  for (const show of [showKeys, showHints]) {
    onSettings(show);
    onKeyNames(show);
  }
  // Another device's hints can move a menu's buttons, so they wait until a press on one has ended.
  let pressing = false;
  const begin = (event: PointerEvent): void => {
    pressing = event.button === 0 && !!closest(event, "[data-menu] button");
  };
  const end = (): void => {
    if (pressing) showHints();
    pressing = false;
  };
  addEventListener("pointerdown", begin, true);
  for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, end, true);
  onDevice(() => pressing || showHints());
}
