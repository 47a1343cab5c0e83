// Local storage that never stops the game and never overwrites what it could not read.
import { dropOldestReplay } from "../replays/saved";
import { notify, phrase } from "./notices";

const DEEPEST = 100; // as in engine/simulate/plain.py

const readOnly = new Set<string>();
const pending = new Map<string, { old: string; imported: string }>(); // by key, until it is stored
let askedToPersist = false;

export const SETTINGS_KEY = "pentarcade:settings";
export const gameKey = (id: string): string => `pentarcade:game:${id}`;
export const lessonsKey = (id: string): string => `pentarcade:lessons:${id}`;
export const replacedKey = (key: string): string => `${key}:replaced`;
const importedKey = (key: string): string => `${key}:imported`;

function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    if (dropOldestReplay()) return attempt(use); // delete old replays to make room for a save
    // Deferred, so that it is worded after the player's language is known.
    queueMicrotask(() => notify(phrase("not-saved")));
    return null;
  }
}

export function read(key: string): string | null {
  return attempt(() => localStorage.getItem(key));
}

/** Stored text comes from outside, and a parser may run out of stack on it. */
export function parseStored(text: string): ReturnType<typeof JSON.parse> {
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"?|[[\]{}]/g)) {
    depth += Number("[{".includes(token)) - Number("]}".includes(token));
    if (depth > DEEPEST) throw new SyntaxError("nested too deeply");
  }
  return JSON.parse(text);
}

/** Asks the browser never to evict our data. Call it once there is some, since Firefox prompts. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Returns whether it was stored. If not, the player is told. */
export function write(key: string, text: string): boolean {
  if (key !== SETTINGS_KEY) askToPersist();
  if (readOnly.has(key)) {
    notify(phrase("kept"));
    return false;
  }
  return !!attempt(() => {
    const change = pending.get(key);
    if (change) {
      localStorage.setItem(replacedKey(key), change.old);
      localStorage.setItem(importedKey(key), change.imported);
    }
    pending.delete(key);
    localStorage.setItem(key, text);
    return true;
  });
}

/**
 * Replaces a save. Nothing is stored under `key` until `old` has been copied to where Restore finds
 * it.
 */
export function replace(key: string, old: string, text: string, restoring: boolean): boolean {
  // After one wrong file and then another, Restore still has the player's own save.
  const tryingFiles = !restoring && old === read(importedKey(key));
  const own = pending.get(key)?.old ?? (tryingFiles ? read(replacedKey(key)) : null);
  pending.set(key, { old: own ?? old, imported: restoring ? "" : text });
  return write(key, text);
}

/** The texts that were once under `key` and could not be read, by their present keys. */
export function damaged(key: string): Map<string, string> {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const aside = keys.filter((each) => each.startsWith(`${key}:damaged`)).sort();
  return new Map(aside.map((each) => [each, read(each) ?? ""]));
}

/** Returns whether the text is now among them. */
export function keepDamaged(key: string, text: string): boolean {
  const kept = damaged(key);
  if ([...kept.values()].includes(text)) return true;
  let aside = `${key}:damaged`;
  for (let n = 2; kept.has(aside); n++) aside = `${key}:damaged:${n}`;
  return !!attempt(() => {
    localStorage.setItem(aside, text);
    return true;
  });
}

/** Stores `text`, which includes the damaged save that was under `aside`, and deletes that one. */
export function recovered(key: string, aside: string, text: string): void {
  if (!write(key, text)) return;
  attempt(() => localStorage.removeItem(aside));
  notify(phrase("recovered"));
}

/** A newer release's data stays as it is. Damaged data moves to a key of its own. */
export function handleUnreadable(key: string, why: "newer" | "damaged"): void {
  readOnly.add(key);
  if (why === "damaged" && keepDamaged(key, read(key) ?? "")) {
    attempt(() => {
      localStorage.removeItem(key);
      readOnly.delete(key);
    });
  }
  if (!readOnly.has(key)) notify(phrase("set-aside"));
  else if (why === "newer") notify(phrase("kept"));
}

/** Follows another tab's writes, so that this one does not undo them. */
export function onStored(key: string, take: (text: string) => void): void {
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue !== null) take(event.newValue);
  });
  // A page that Back restores from the browser's cache has missed the storage events.
  addEventListener("pageshow", ({ persisted }) => {
    const text = persisted ? read(key) : null;
    if (text !== null) take(text);
  });
}
