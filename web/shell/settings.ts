// The player's settings, shared by every game on this origin. docs/saves.md gives the format.
import type { Language } from "../protocol";
import { all, onCommand } from "./dom";
import { onStored, parseStored, read, SETTINGS_KEY, unreadable, write } from "./storage";

const VERSION = 1;

export interface Settings {
  volume: number;
  /** A share of `volume`. It is absent until the player sets it. */
  music?: number;
  muted: boolean;
  motion: "system" | "reduced" | "full";
  language: Language | null;
  /** By game, then by action. */
  keys: Record<string, Record<string, string[]>>;
  /** By game, then by option. */
  options: Record<string, Record<string, boolean>>;
}

export const settings: Settings = {
  volume: 0.7,
  muted: false,
  motion: "system",
  language: null,
  keys: {},
  options: {},
};

const listeners: (() => void)[] = [];
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const musicVolume = (): number => settings.music ?? 0.7;

export function calm(): boolean {
  return settings.motion === "system" ? systemCalm.matches : settings.motion === "reduced";
}

/** Runs now, and after every change. */
export function onSettings(listener: () => void): void {
  listeners.push(listener);
  listener();
}

export function change(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  announce();
  write(SETTINGS_KEY, JSON.stringify({ version: VERSION, ...settings }));
}

function announce(): void {
  for (const listener of listeners) listener();
}

function byGame(value: unknown, fits: (leaf: unknown) => boolean): boolean {
  const table = (data: unknown, test: (item: unknown) => boolean): boolean =>
    data instanceof Object && !Array.isArray(data) && Object.values(data).every(test);
  return table(value, (game) => table(game, fits));
}

function load(text: string): void {
  let problem: "newer" | "damaged" = "damaged";
  try {
    const { version, ...stored } = parseStored(text);
    const next: Settings = { ...settings, ...stored };
    if (version > VERSION) problem = "newer";
    else if (
      version === VERSION &&
      [next.volume, next.music ?? 0].every((n) => typeof n === "number" && n >= 0 && n <= 1) &&
      typeof next.muted === "boolean" &&
      ["system", "reduced", "full"].includes(next.motion) &&
      [null, "en", "ko"].includes(next.language) &&
      byGame(
        next.keys,
        (keys) => Array.isArray(keys) && keys.every((k) => typeof k === "string"),
      ) &&
      byGame(next.options, (on) => typeof on === "boolean")
    ) {
      Object.assign(settings, next);
      return;
    }
  } catch {
    // Not JSON, which is damage too.
  }
  unreadable(SETTINGS_KEY, problem);
}

const native = document.documentElement.dataset.native ?? "en";

/** What an element that carries both languages says in the player's. */
export function wording({ dataset }: HTMLElement): string {
  return dataset[settings.language ?? dataset.default ?? native] ?? "";
}

function translate(): void {
  document.documentElement.lang = settings.language ?? native;
  for (const element of all("[data-en]:not([data-devices][data-hint])")) {
    const text = wording(element);
    if (element.hasAttribute("aria-label")) element.ariaLabel = text;
    else if (element.textContent !== text) element.textContent = text;
  }
  for (const button of all('[data-host="language"]')) {
    button.ariaPressed = String((button.dataset.value || null) === settings.language);
  }
}

export function startSettings(): void {
  const stored = read(SETTINGS_KEY);
  if (stored !== null) load(stored);
  onStored(SETTINGS_KEY, (text) => {
    load(text);
    announce();
  });
  systemCalm.addEventListener("change", announce);
  onSettings(translate);
  const foreign =
    document.documentElement.dataset.native === "ko" && !/^ko\b/.test(navigator.language);
  onSettings(() => document.body.toggleAttribute("data-foreign", foreign && !settings.language));
  onSettings(() => document.body.toggleAttribute("data-calm", calm()));
  onCommand("language", (value) => change({ language: (value || null) as Language | null }));
}
