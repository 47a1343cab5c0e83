// Each game's points in the pentathlon, by day. docs/saves.md gives the format.
// Nothing here reads the clock, and no day is ever dropped, so a wrong clock can lose nothing.
import { handleUnreadable, parseStored, read, write } from "../shell/storage";
import { isDay } from "./schedule";

export const VERSION = 1;
export const PREFIX = "pentarcade:pentathlon:";

/** The best of a day's attempts at one event. */
export interface Entry {
  points: number;
  /** Whether any attempt was played to its end. */
  finished: boolean;
  /** How many events the pentathlon had, so that a site can add one and keep its streaks. */
  events: number;
}

export interface History {
  days: Record<number, Entry>;
  practice: Record<number, Entry>;
  /** What a friend's link said that they scored. */
  claims: Record<number, number>;
}

const empty = (): History => ({ days: {}, practice: {}, claims: {} });
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;
const isEntry = (value: unknown): value is Entry => {
  const { points, finished, events } = Object(value);
  return isCount(points) && typeof finished === "boolean" && isCount(events);
};

/** All that can be read of stored text, and what was wrong with it, if anything. */
export function parseHistory(text: string): { history: History; fault?: "newer" | "damaged" } {
  let damaged = false;
  function byDay<T>(table: unknown, fits: (value: unknown) => value is T): Record<number, T> {
    const found = Object.entries(table ?? {});
    const valid = found.filter(([day, value]) => isDay(Number(day)) && fits(value));
    damaged ||= !(table instanceof Object) || valid.length < found.length;
    return Object.fromEntries(valid);
  }
  try {
    const { version, days, practice, claims } = parseStored(text);
    if (version > VERSION) return { history: empty(), fault: "newer" };
    const history = {
      days: byDay(days, isEntry),
      practice: byDay(practice, isEntry),
      claims: byDay(claims, isCount),
    };
    return damaged || version !== VERSION ? { history, fault: "damaged" } : { history };
  } catch {
    return { history: empty(), fault: "damaged" };
  }
}

/** What could not be stored still shows until the page is left. */
const unstored = new Map<string, History>();

export function historyOf(game: string): History {
  const text = read(PREFIX + game);
  const stored = text === null ? empty() : parseHistory(text).history;
  const more = unstored.get(game);
  if (more) merge(stored, more);
  return stored;
}

/** Reads afresh before it writes, so that another tab's results stay. Returns whether it stored. */
export function changeHistory(game: string, change: (history: History) => void): boolean {
  const [key, history] = [PREFIX + game, historyOf(game)];
  const text = read(key);
  const fault = text !== null && parseHistory(text).fault;
  if (fault) handleUnreadable(key, fault);
  change(history);
  const stored = write(key, JSON.stringify({ version: VERSION, ...history }));
  if (stored) unstored.delete(game);
  else unstored.set(game, history);
  return stored;
}

export function better(one: Entry, other: Entry | undefined): Entry {
  return {
    points: Math.max(one.points, other?.points ?? 0),
    finished: one.finished || !!other?.finished,
    events: Math.min(one.events, other?.events ?? Infinity),
  };
}

/** Adds `other` to `history`, which keeps the better of each day. */
export function merge(history: History, other: History): void {
  for (const table of ["days", "practice"] as const) {
    for (const [day, entry] of Object.entries(other[table])) {
      history[table][Number(day)] = better(entry, history[table][Number(day)]);
    }
  }
  history.claims = { ...other.claims, ...history.claims };
}
