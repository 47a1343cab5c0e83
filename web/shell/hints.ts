// Words about the controls, which follow the player's bindings and each seat's device.
import { keyName, keysOf, onKeyNames } from "../input/bound-keys";
import { deviceOf, onDevice } from "../input/seats";
import { config } from "../page";
import { all } from "./dom";
import { phrase } from "./notices";
import { onSettings, wording } from "./settings";

const FIELDS = /(?:\{[^{}]+\})+/g;

const actionsIn = (fields: string): string[] => fields.slice(1, -1).split("}{");
const padName = (button: string): string =>
  button.length > 2 ? button.charAt(0).toUpperCase() + button.slice(1) : button.toUpperCase();

/** Whoever has a mouse has a keyboard. */
function family(seat: number): string {
  const device = deviceOf(seat);
  return device === "mouse" ? "keys" : device;
}

function controlName(name: string): string {
  const action = config.actions[name];
  const device = family(action?.seat ?? 0);
  if (device === "touch") return "";
  return device === "pad" ? padName(action?.pad[0] ?? "") : keyName(keysOf(name)[0] ?? "");
}

/** Fields that touch read as one word where they can: WASD, but Left/Right. */
function controlNames(fields: string): string {
  const names = actionsIn(fields).map(controlName).filter(Boolean);
  const keys = actionsIn(fields).map((name) => keysOf(name)[0] ?? "");
  const arrows = keys.filter((key, n) => key.startsWith("Arrow") && keyName(key) === names[n]);
  if (names.length === 4 && arrows.length === 4) return phrase("arrows");
  return names.join(names.every((name) => name.length === 1) ? "" : "/");
}

export function showHint(element: HTMLElement): void {
  const { devices = "", seat } = element.dataset;
  const text = element.hasAttribute("data-hint") ? wording(element) : undefined;
  const [first = ""] = actionsIn(text?.match(FIELDS)?.[0] ?? "");
  const device = family(Number(seat ?? config.actions[first]?.seat ?? 0));
  element.toggleAttribute("data-other-device", !devices.split(" ").includes(device));
  if (text !== undefined) element.textContent = text.replace(FIELDS, controlNames);
}

export function showKeys(): void {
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
  onDevice(showHints);
}
