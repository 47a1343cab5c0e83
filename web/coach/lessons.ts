// The lessons that this browser's player has done. docs/saves.md gives the format.
import { send } from "../input/queue";
import { config } from "../page";
import { handleUnreadable, lessonsKey, onStored, parseStored, read, write } from "../shell/storage";

const VERSION = 1;
const KEY = lessonsKey(config.id);

const done = new Set<string>();

function load(text: string): void {
  let problem: "newer" | "damaged" = "damaged";
  try {
    const stored = parseStored(text);
    if (stored.version > VERSION) problem = "newer";
    if (stored.version === VERSION && stored.done.every((n: unknown) => typeof n === "string")) {
      for (const lesson of stored.done) done.add(lesson);
      send(["lessons", [...done]]);
      return;
    }
  } catch {
    // It is not JSON, or has the wrong structure.
  }
  handleUnreadable(KEY, problem);
}

export function noteLesson(lesson: string): void {
  write(KEY, JSON.stringify({ version: VERSION, done: [...done.add(lesson)] }));
}

export function startLessons(): void {
  const stored = read(KEY);
  if (stored !== null) load(stored);
  onStored(KEY, load);
}
