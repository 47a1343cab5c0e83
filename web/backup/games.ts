// What each of the lobby's games stores, as parts of a backup: its save, lessons and replays.
import {
  merged,
  parseReplayList,
  REPLAY_LIST_VERSION,
  replayListKey,
  savedReplays,
} from "../replays/saved";
import { all } from "../shell/dom";
import { phrase } from "../shell/notices";
import {
  damaged,
  gameKey,
  keepDamaged,
  lessonsKey,
  parseStored,
  read,
  replace,
  write,
} from "../shell/storage";
import { LARGEST_SAVE, SAVE_FORMAT } from "./format";
import {
  checkVersion,
  combineImports,
  entriesOf,
  type Import,
  mustStore,
  type Part,
  Refusal,
} from "./part";
import { saveLosses } from "./save-losses";

/** The lobby's markup describes each game in one of these. */
const games = (): HTMLElement[] => all("[data-backup-game]");
const idOf = (game: HTMLElement): string => game.dataset.backupGame ?? "";
const titleOf = (game: HTMLElement): string => game.firstElementChild?.textContent ?? "";

export const hasGame = (id: unknown): boolean => games().some((game) => idOf(game) === id);

/** Each game's stored text goes in as it is, since parsing it would round very large numbers. */
export function perGamePart(
  name: string,
  key: (id: string) => string,
  prepare: (text: string, game: HTMLElement) => Import,
): Part {
  const isReadable = (text: string, game: HTMLElement): boolean => {
    try {
      return !!prepare(text, game);
    } catch (error) {
      // Leave a damaged entry out of the export, since it would make the whole file fail to import.
      return error instanceof Refusal && error.reason !== "damaged";
    }
  };
  return {
    name,
    collect() {
      const found = games().flatMap((game) => {
        const text = read(key(idOf(game)));
        return text !== null && isReadable(text, game) ? [[idOf(game), text]] : [];
      });
      return found.length ? Object.fromEntries(found) : undefined;
    },
    prepare: (data) =>
      combineImports(
        entriesOf(data).flatMap(([id, text]) => {
          const game = games().find((each) => idOf(each) === id);
          if (typeof text !== "string") throw new Refusal("damaged");
          return game ? [prepare(text, game)] : [];
        }),
      ),
  };
}

/**
 * The game itself checks the progress when it next starts, and keeps aside a save that it cannot
 * read.
 */
export const saves = perGamePart("saves", gameKey, (text, game) => {
  if (text.length > LARGEST_SAVE) throw new Refusal("too-large");
  const [key, save] = [gameKey(idOf(game)), parseStored(text)];
  if (save.format !== SAVE_FORMAT || save.game !== idOf(game)) throw new Refusal("damaged");
  checkVersion(save.version, Number(game.dataset.version));
  checkVersion(save.progress_version, Number(game.dataset.progressVersion));
  entriesOf(save.progress);
  if (!entriesOf(save.records).every(([, n]) => Number.isInteger(n) && Number(n) >= 0)) {
    throw new Refusal("damaged");
  }
  const old = read(key);
  const losses = old === null || old === text ? [] : saveLosses(game, old, save);
  return {
    losses: losses.map((loss) => `${titleOf(game)} · ${loss}`),
    apply() {
      const now = read(key); // a game in another tab may have saved since the question
      mustStore(now === null || now === text ? write(key, text) : replace(key, now, text, false));
    },
  };
});

/** Saves that could not be read. Their game tries each of them again whenever it starts. */
export const damagedSaves: Part = {
  name: "damaged",
  collect() {
    const found = games().flatMap((game) => {
      const texts = [...damaged(gameKey(idOf(game))).values()];
      return texts.length ? [[idOf(game), texts]] : [];
    });
    return found.length ? Object.fromEntries(found) : undefined;
  },
  prepare: (data) =>
    combineImports(
      entriesOf(data).flatMap(([id, texts]) => {
        if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string")) {
          throw new Refusal("damaged");
        }
        return (hasGame(id) ? texts : []).map((text) => ({
          losses: [],
          apply: () => mustStore(keepDamaged(gameKey(id), text)),
        }));
      }),
    ),
};

export const lessons = perGamePart("lessons", lessonsKey, (text, game) => {
  const [key, theirs] = [lessonsKey(idOf(game)), parseStored(text)];
  checkVersion(theirs.version, 1);
  if (!theirs.done.every((name: unknown) => typeof name === "string")) throw new Refusal("damaged");
  return {
    losses: [],
    apply() {
      let done: string[];
      try {
        const mine = parseStored(read(key) ?? text);
        if (mine.version !== 1) return;
        done = [...new Set<string>([...mine.done, ...theirs.done])];
      } catch {
        return; // damaged, which its game deals with
      }
      mustStore(write(key, JSON.stringify({ version: 1, done })));
    },
  };
});

export const replays = perGamePart("replays", replayListKey, (text, game) => {
  const [id, theirs] = [idOf(game), parseReplayList(text)];
  checkVersion(theirs.version, REPLAY_LIST_VERSION);
  const mine = savedReplays(id);
  if (mine.version > REPLAY_LIST_VERSION) return combineImports([]);
  const both = merged(mine, theirs);
  const kept = new Set([...both.best, ...both.recent].map(({ code }) => code));
  const lost = new Set([...mine.best, ...mine.recent].map(({ code }) => code));
  for (const code of kept) lost.delete(code);
  const loss = `${titleOf(game)} · ${phrase("replays-lost", { count: String(lost.size) })}`;
  return {
    losses: lost.size ? [loss] : [],
    apply: () =>
      mustStore(write(replayListKey(id), JSON.stringify(merged(savedReplays(id), theirs)))),
  };
});
