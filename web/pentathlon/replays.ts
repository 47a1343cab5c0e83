// The best replay of each event, for the last few days played. They are stored as one more replay
// list, so that they are dropped like other replays when storage is full.
import {
  REPLAY_LIST_VERSION,
  replayListKey,
  type SavedReplay,
  savedReplays,
} from "../replays/saved";

const MOST_KEPT = 7;

export interface EventReplay extends SavedReplay {
  day: number;
  points: number;
  counts: boolean;
}

const listName = (game: string): string => `${game}:pentathlon`;
export const replaysKey = (game: string): string => replayListKey(listName(game));
export const replaysOf = (game: string): EventReplay[] =>
  savedReplays(listName(game)).recent as EventReplay[];

/** The day's best, which may be from practice unless `counted`. */
export function replayOf(game: string, day: number, counted: boolean): EventReplay | undefined {
  return replaysOf(game)
    .filter((each) => each.day === day && (each.counts || !counted))
    .sort((a, b) => b.points - a.points)[0];
}

/** Keeps the newest replays, and those that counted on the `keptDays` days. */
export function keepReplays(game: string, added: EventReplay[], keptDays: unknown[] = []): void {
  const list = savedReplays(listName(game));
  if (list.version > REPLAY_LIST_VERSION) return;
  const best = new Map<string, EventReplay>();
  for (const replay of [...replaysOf(game), ...added]) {
    const name = `${replay.day} ${replay.counts}`;
    if (replay.points > (best.get(name)?.points ?? -1)) best.set(name, replay);
  }
  const recent = [...best.values()]
    .sort((a, b) => b.day - a.day || b.at - a.at)
    .filter(
      (each, place) =>
        place < MOST_KEPT || added.includes(each) || (each.counts && keptDays.includes(each.day)),
    );
  try {
    localStorage.setItem(replaysKey(game), JSON.stringify({ ...list, recent }));
  } catch {
    // Storage is full or blocked. The points and the game's best replay are stored elsewhere.
  }
}
