// The player's settings, shared by every game on this origin. docs/saves.md gives the format.
import type { Language } from "../protocol";
import { all, onCommand } from "./dom";
import { handleUnreadable, onStored, parseStored, read, SETTINGS_KEY, write } from "./storage";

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

/** A friend's link and a pentathlon's event skip the title, so they open in the browser's language. */
let linkLanguage: Language | null = null;
export const language = (): Language | null => settings.language ?? linkLanguage;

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

/** Stored settings, or why they cannot be read. */
export function parseSettings(text: string): Settings | "newer" | "damaged" {
  try {
    const { version, ...stored } = parseStored(text);
    const next: Settings = { ...settings, ...stored };
    if (version > VERSION) return "newer";
    if (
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
      return next;
    }
  } catch {
    // Not JSON, which is damage too.
  }
  return "damaged";
}

function load(text: string): void {
  const next = parseSettings(text);
  if (typeof next === "string") handleUnreadable(SETTINGS_KEY, next);
  else Object.assign(settings, next);
}

const native = document.documentElement.dataset.native ?? "en";

/** What an element that carries both languages says in the player's. */
export function wording({ dataset }: HTMLElement): string {
  return dataset[language() ?? dataset.default ?? native] ?? "";
}

function translate(): void {
  document.documentElement.lang = language() ?? native;
  for (const element of all("[data-en]:not([data-devices][data-hint])")) {
    const text = wording(element);
    if (element.hasAttribute("aria-label")) element.ariaLabel = text;
    else if (element.textContent !== text) element.textContent = text;
  }
  for (const button of all('[data-host="language"]')) {
    button.ariaPressed = String((button.dataset.value || null) === language());
  }
}

function noticeLink(): void {
  const linked = /^#(replay|beat|room|open|claim|join|device|link)\b/.test(location.hash);
  if (!linked && !/[?&]mode=pentathlon\b/.test(location.search)) return;
  linkLanguage = /^ko\b/.test(navigator.language) ? "ko" : "en";
  announce();
}

/** `atFirst` is the language to use until the player picks one. */
export function startSettings(atFirst: Language | null = null): void {
  linkLanguage = atFirst;
  noticeLink();
  addEventListener("hashchange", noticeLink);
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
  onSettings(() => document.body.toggleAttribute("data-foreign", foreign && !language()));
  onSettings(() => document.body.toggleAttribute("data-calm", calm()));
  onCommand("language", (value) => {
    linkLanguage = null;
    change({ language: (value || null) as Language | null });
  });
}
