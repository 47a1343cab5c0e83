// Local storage that never stops the game and never overwrites what it could not read.
import { giveWay } from "../replays/shelf";
import { notify, phrase } from "./notices";

const DEEPEST = 32;

const readOnly = new Set<string>();
const pending = new Map<string, { old: string; imported: string }>(); // by key, until it is stored
let askedToPersist = false;

export const SETTINGS_KEY = "pentarcade:settings";
export const gameKey = (id: string): string => `pentarcade:game:${id}`;
export const replacedKey = (key: string): string => `${key}:replaced`;
const importedKey = (key: string): string => `${key}:imported`;

function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    if (giveWay()) return attempt(use); // replays go before a save would fail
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

/** Not before there is a save to keep, since Firefox puts the question to the player. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

export function write(key: string, text: string): void {
  if (key !== SETTINGS_KEY) askToPersist();
  if (readOnly.has(key)) notify(phrase("kept"));
  else {
    attempt(() => {
      const change = pending.get(key);
      if (change) {
        localStorage.setItem(replacedKey(key), change.old);
        localStorage.setItem(importedKey(key), change.imported);
      }
      pending.delete(key);
      localStorage.setItem(key, text);
    });
  }
}

/** Nothing more is stored under `key` until `old` is safe, where Restore finds it. */
export function replace(key: string, old: string, text: string, restoring: boolean): void {
  // After one wrong file and then another, Restore still has the player's own save.
  const tryingFiles = !restoring && old === read(importedKey(key));
  const own = pending.get(key)?.old ?? (tryingFiles ? read(replacedKey(key)) : null);
  pending.set(key, { old: own ?? old, imported: restoring ? "" : text });
  write(key, text);
}

/** A newer release's data stays as it is. Damaged data moves to a key of its own. */
export function unreadable(key: string, why: "newer" | "damaged"): void {
  readOnly.add(key);
  if (why === "damaged") {
    attempt(() => {
      let aside = `${key}:damaged`;
      for (let n = 2; localStorage.getItem(aside) !== null; n++) aside = `${key}:damaged:${n}`;
      localStorage.setItem(aside, localStorage.getItem(key) ?? "");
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
  // A page that Back brings out of the browser's cache has heard of none.
  addEventListener("pageshow", ({ persisted }) => {
    const text = persisted ? read(key) : null;
    if (text !== null) take(text);
  });
}
