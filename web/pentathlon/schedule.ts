// The site's pentathlon, as builder/pentathlon.py wrote it into the page, and its days and links.
import type { Language } from "../protocol";
import { DAY, today } from "../shell/days";
import { pageLanguage } from "../shell/dom";

export const EVENT_MODE = "pentathlon";
const LAST_DAY = 2_932_896; // the end of the year 9999

type Words = Record<Language, string>;

export interface GameEvent {
  /** What the game's data is stored under. */
  game: string;
  folder: string;
  title: Words;
  twists: Words[];
}

const given: { root: string; events: GameEvent[] } | null = JSON.parse(
  document.querySelector("#arcade-events")?.textContent ?? "null",
);

/** Empty where the site has no pentathlon. */
export const events = given?.events ?? [];
// Resolved at load, since the address changes when this page turns into a game's.
const root = given ? new URL(given.root || "./", location.href).href : "";

export const isDay = (day: number): boolean => Number.isInteger(day) && day >= 0 && day <= LAST_DAY;

export const titleOf = (event: GameEvent): string => event.title[pageLanguage()];
export const twistOf = ({ twists }: GameEvent, day: number): string =>
  twists.at(day % twists.length)?.[pageLanguage()] ?? "";
export const formatNumber = (number: number): string => number.toLocaleString(pageLanguage());

export function dateOf(day: number, weekday?: "short" | "long"): string {
  const year = Math.abs(today() - day) > 180 ? "numeric" : undefined;
  const parts = { year, month: "short", day: "numeric", weekday, timeZone: "UTC" } as const;
  return new Date(day * DAY).toLocaleDateString(pageLanguage(), parts);
}

/** Today's links name no day, so that they stay today's after midnight. */
export const cardLink = (day: number): string =>
  `${root}${EVENT_MODE}/${day === today() ? "" : `?day=${day}`}`;

export const eventLink = (event: GameEvent, day: number): string =>
  `${root}${event.folder}/?mode=${EVENT_MODE}${day === today() ? "" : `&seed=${day}`}`;
