// What the games' histories add up to: a day's card, its medal, the streak and the best day.
import { today } from "../shell/days";
import { better, type Entry, type History, historyOf } from "./history";
import { events, type GameEvent } from "./schedule";

/** The mean points in an event that each medal takes. */
const MEDALS = { bronze: 250, silver: 550, gold: 800 } as const;
type Medal = keyof typeof MEDALS;
/** The points that fill an event's bar. */
export const FULL_BAR = 1000;

export interface Row {
  event: GameEvent;
  points: number | undefined;
  finished: boolean;
  claim: number | undefined;
}

export interface Card {
  day: number;
  rows: Row[];
  total: number;
  /** How many events it had on the day. */
  size: number;
  medal: Medal | undefined;
  played: boolean;
  complete: boolean;
  /** The friend's total, if their link was opened. */
  claim: number | undefined;
}

const sum = (numbers: (number | undefined)[]): number =>
  numbers.reduce((all: number, each) => all + (each ?? 0), 0);

export const medalsFor = (size: number): [Medal, number][] =>
  (Object.keys(MEDALS) as Medal[]).map((medal) => [medal, MEDALS[medal] * size]);

/** The stored histories at one moment. */
export class Standing {
  private readonly histories: History[] = events.map(({ game }) => historyOf(game));

  /** What counted on that day. */
  counted(day: number): Card {
    const entries = this.histories.map(({ days }) => days[day]);
    const sizes = day === today() ? [] : entries.map((entry) => entry?.events ?? Infinity);
    return this.card(day, entries, Math.min(events.length, ...sizes));
  }

  /** What the day's card shows, which for any day but today includes practice. */
  shown(day: number): Card {
    if (day === today() || !this.histories.some(({ practice }) => practice[day])) {
      return this.counted(day);
    }
    const entries = this.histories.map(({ days, practice }) => {
      const practised = practice[day];
      return practised ? better(practised, days[day]) : days[day];
    });
    return this.card(day, entries, events.length);
  }

  /** Complete days in a row. Today, while it is open, does not break it. */
  get streak(): number {
    const last = today() - Number(!this.counted(today()).complete);
    let length = 0;
    while (this.counted(last - length).complete) length++;
    return length;
  }

  /** Every day on which something counted, the earliest first. */
  get days(): Card[] {
    const days = new Set(this.histories.flatMap(({ days }) => Object.keys(days).map(Number)));
    return [...days].sort((a, b) => a - b).map((day) => this.counted(day));
  }

  get best(): Card | undefined {
    return this.days.sort((a, b) => b.total - a.total)[0];
  }

  private card(day: number, entries: (Entry | undefined)[], size: number): Card {
    const rows = events.map((event, n) => ({
      event,
      points: entries[n]?.points,
      finished: !!entries[n]?.finished,
      claim: this.histories[n]?.claims[day],
    }));
    const total = sum(rows.map(({ points }) => points));
    const claims = rows.map(({ claim }) => claim);
    return {
      day,
      rows,
      total,
      size,
      medal: medalsFor(size)
        .filter(([, needed]) => total >= needed)
        .at(-1)?.[0],
      played: entries.some(Boolean),
      complete: rows.filter(({ finished }) => finished).length >= Math.max(1, size),
      claim: claims.some((claim) => claim !== undefined) ? sum(claims) : undefined,
    };
  }
}

/** The first unfinished event after `game`'s, wrapping round to the start. */
export function nextEvent({ rows }: Card, game?: string): GameEvent | undefined {
  const from = rows.findIndex(({ event }) => event.game === game) + 1;
  return [...rows.slice(from), ...rows.slice(0, from)].find(({ finished }) => !finished)?.event;
}
