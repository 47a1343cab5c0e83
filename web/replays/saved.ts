// Each game's last matches and each mode's best, as stored. docs/saves.md gives the format.
import type { Recorded } from "../protocol";

export const REPLAY_LIST_VERSION = 1;
const PREFIX = "pentarcade:replays:";
const MOST_RECENT = 10;

export interface SavedReplay extends Recorded {
  at: number;
}

interface ReplayList {
  version: number;
  /** Newest first. */
  recent: SavedReplay[];
  /** One for each mode. */
  best: SavedReplay[];
  /** What could not be read, as it was found. */
  unread?: unknown[];
}

const isSavedReplay = (entry: SavedReplay | null): boolean =>
  entry instanceof Object &&
  [entry.code, entry.mode, entry.en, entry.ko].every((text) => typeof text === "string") &&
  typeof entry.at === "number" &&
  Number.isFinite(new Date(entry.at).getTime()) &&
  (entry.merit === null || (Array.isArray(entry.merit) && entry.merit.every(Number.isFinite)));

/** Every entry that can be read. The rest moves to `unread`, and so is stored again with them. */
export function parseReplayList(text: string | null): ReplayList {
  const empty = { version: REPLAY_LIST_VERSION, recent: [], best: [] };
  if (text === null) return empty;
  try {
    const stored = JSON.parse(text);
    if (stored.version > REPLAY_LIST_VERSION) return { ...empty, version: stored.version };
    const [recent, best] = [[stored.recent ?? []].flat(), [stored.best ?? []].flat()];
    if (!("recent" in stored || "best" in stored)) return { ...empty, unread: [text] };
    const bad = [...recent, ...best].filter((entry) => !isSavedReplay(entry));
    const unread = [stored.unread ?? [], bad.map((entry) => JSON.stringify(entry))].flat();
    const replays = {
      ...empty,
      recent: recent.filter(isSavedReplay),
      best: best.filter(isSavedReplay),
    };
    return unread.length ? { ...replays, unread } : replays;
  } catch {
    return { ...empty, unread: [text] };
  }
}

function read(key: string): ReplayList {
  try {
    return parseReplayList(localStorage.getItem(key));
  } catch {
    return parseReplayList(null); // storage is blocked
  }
}

export const replayListKey = (game: string): string => PREFIX + game;
export const savedReplays = (game: string): ReplayList => read(replayListKey(game));

export function beats(mine: number[], theirs: number[]): boolean {
  const place = mine.findIndex((value, n) => value !== theirs[n]);
  return place >= 0 && (mine[place] ?? 0) > (theirs[place] ?? 0);
}

/** Combines two lists: the latest matches of both, and the better of each mode's best. */
export function merged(mine: ReplayList, theirs: ReplayList): ReplayList {
  const newestFirst = (a: SavedReplay, b: SavedReplay): number => b.at - a.at;
  const best = new Map<string, SavedReplay>();
  for (const entry of [...mine.best, ...theirs.best]) {
    const rival = best.get(entry.mode);
    if (!rival || beats(entry.merit ?? [], rival.merit ?? [-Infinity])) best.set(entry.mode, entry);
  }
  const recent = new Map([...theirs.recent, ...mine.recent].map((e) => [`${e.at} ${e.code}`, e]));
  const unread = [...new Set([...(mine.unread ?? []), ...(theirs.unread ?? [])])];
  return {
    version: REPLAY_LIST_VERSION,
    recent: [...recent.values()].sort(newestFirst).slice(0, MOST_RECENT),
    best: [...best.values()].sort(newestFirst),
    ...(unread.length ? { unread } : {}),
  };
}

export function saveReplay(game: string, recorded: Recorded): void {
  const entry = { ...recorded, at: Date.now() };
  for (;;) {
    const replays = savedReplays(game);
    if (replays.version > REPLAY_LIST_VERSION) return;
    const others = replays.recent.filter((each) => !(each.unfinished && each.run === entry.run));
    replays.recent = [entry, ...others].slice(0, MOST_RECENT);
    const best = replays.best.find(({ mode }) => mode === entry.mode);
    if (entry.merit && beats(entry.merit, best?.merit ?? [-Infinity])) {
      replays.best = [entry, ...replays.best.filter((each) => each !== best)];
    }
    try {
      localStorage.setItem(replayListKey(game), JSON.stringify(replays));
      return;
    } catch {
      // Only a new best replay may displace other best replays.
      if (!dropOldestReplay(replays.best.includes(entry))) return;
    }
  }
}

/** Drops the oldest replay of any game, the best ones last. Returns whether there was one. */
export function dropOldestReplay(includingBest = true): boolean {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const stored = keys.map((key) => ({ key, replays: read(key) }));
    for (const list of includingBest ? (["recent", "best"] as const) : (["recent"] as const)) {
      const age = ({ replays }: { replays: ReplayList }): number => replays[list].at(-1)?.at ?? 0;
      const [oldest] = stored
        .filter(({ replays }) => replays[list].length)
        .sort((a, b) => age(a) - age(b));
      if (!oldest) continue;
      oldest.replays[list].pop();
      localStorage.setItem(oldest.key, JSON.stringify(oldest.replays));
      return true;
    }
  } catch {
    // Storage is blocked, not full.
  }
  return false;
}
