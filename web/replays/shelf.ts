// Each game's last matches and each mode's best, as stored. docs/saves.md gives the format.
import type { Recorded } from "../protocol";

const VERSION = 1;
const PREFIX = "pentarcade:replays:";
const MOST_RECENT = 10;

export interface Kept extends Recorded {
  at: number;
}

interface Shelf {
  version: number;
  /** Newest first. */
  recent: Kept[];
  /** One for each mode. */
  best: Kept[];
}

const isKept = (entry: Kept): boolean =>
  [entry.code, entry.mode, entry.en, entry.ko].every((text) => typeof text === "string") &&
  Number.isFinite(new Date(entry.at).getTime()) &&
  (entry.merit === null || entry.merit.every(Number.isFinite));

/** A damaged shelf is an empty one: unlike a save, it holds nothing that was earned. */
function read(key: string): Shelf {
  try {
    const shelf: Shelf = JSON.parse(localStorage.getItem(key) ?? "");
    if (shelf.version > VERSION) return { version: shelf.version, recent: [], best: [] };
    if ([...shelf.recent, ...shelf.best].every(isKept)) return shelf;
  } catch {
    // Missing, blocked or damaged.
  }
  return { version: VERSION, recent: [], best: [] };
}

export const shelfOf = (game: string): Shelf => read(PREFIX + game);

function beats(mine: number[], theirs: number[]): boolean {
  const place = mine.findIndex((value, n) => value !== theirs[n]);
  return place >= 0 && (mine[place] ?? 0) > (theirs[place] ?? 0);
}

export function shelve(game: string, recorded: Recorded): void {
  const entry = { ...recorded, at: Date.now() };
  for (;;) {
    const shelf = shelfOf(game);
    if (shelf.version > VERSION) return;
    shelf.recent = [entry, ...shelf.recent].slice(0, MOST_RECENT);
    const best = shelf.best.find(({ mode }) => mode === entry.mode);
    if (entry.merit && beats(entry.merit, best?.merit ?? [-Infinity])) {
      shelf.best = [entry, ...shelf.best.filter((each) => each !== best)];
    }
    try {
      localStorage.setItem(PREFIX + game, JSON.stringify(shelf));
      return;
    } catch {
      // A mere last match does not push a best one out.
      if (!giveWay(shelf.best.includes(entry))) return;
    }
  }
}

/** Drops the oldest replay of any game, the best ones last. Returns whether there was one. */
export function giveWay(evenTheBest = true): boolean {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const shelves = keys.map((key) => ({ key, shelf: read(key) }));
    for (const list of evenTheBest ? (["recent", "best"] as const) : (["recent"] as const)) {
      const age = ({ shelf }: { shelf: Shelf }): number => shelf[list].at(-1)?.at ?? 0;
      const [oldest] = shelves
        .filter(({ shelf }) => shelf[list].length)
        .sort((a, b) => age(a) - age(b));
      if (!oldest) continue;
      oldest.shelf[list].pop();
      localStorage.setItem(oldest.key, JSON.stringify(oldest.shelf));
      return true;
    }
  } catch {
    // Storage is blocked, not full.
  }
  return false;
}
