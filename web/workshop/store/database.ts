// The projects in IndexedDB. docs/formats.md gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Changes, Files } from "../files";

export const VERSION = 1;

/** What a project is, wherever it is kept or sent. */
export interface Draft {
  name: string;
  /**
   * The starter project that it was copied from, and that project's hash at the time. Either may be
   * "".
   */
  start: string;
  base: string;
  files: Files;
}

export interface Stored extends Draft {
  version: number;
  id: string;
  updated: number;
  /** When it was put in the bin. */
  deleted?: number;
}

/** The earlier contents of the files that changed between `at` and the next version. */
export interface Version {
  project: string;
  at: number;
  files: Changes;
}

interface Schema extends DBSchema {
  projects: { key: string; value: Stored };
  versions: { key: [string, number]; value: Version };
  /** What a game has stored, by its project's id or its link's hash, and then by its own key. */
  saves: { key: [string, string]; value: string };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (opened = undefined);
  const open = async () =>
    openDB<Schema>("pentarcade-workshop", VERSION, {
      upgrade(db) {
        db.createObjectStore("projects", { keyPath: "id" });
        db.createObjectStore("versions", { keyPath: ["project", "at"] });
        db.createObjectStore("saves");
      },
      blocking: () => void opened?.then((db) => db.close()).finally(forget),
      terminated: forget,
    });
  opened ??= open();
  opened.catch(forget);
  return opened;
}

/** Every key that is a pair and begins with this. */
export const under = (first: string): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);

export async function allProjects(): Promise<Stored[]> {
  return (await (await database()).getAll("projects")).sort((a, b) => b.updated - a.updated);
}

/** Into the bin, or out of it. */
export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  const { store, done } = (await database()).transaction("projects", "readwrite");
  const { deleted: _, ...project } = (await store.get(id)) as Stored;
  await Promise.all([store.put(deleted ? { ...project, deleted: Date.now() } : project), done]);
}

export async function erase(id: string): Promise<void> {
  const all = (await database()).transaction(["projects", "versions", "saves"], "readwrite");
  const parts = (["versions", "saves"] as const).map((name) =>
    all.objectStore(name).delete(under(id)),
  );
  await Promise.all([all.objectStore("projects").delete(id), ...parts, all.done]);
}

export async function savesOf(owner: string): Promise<Map<string, string>> {
  const { store } = (await database()).transaction("saves");
  const [keys, texts] = await Promise.all([
    store.getAllKeys(under(owner)),
    store.getAll(under(owner)),
  ]);
  return new Map(keys.map(([, key], n) => [key, texts[n] ?? ""]));
}

export async function putSave(owner: string, key: string, text: string | null): Promise<void> {
  const db = await database();
  await (text === null ? db.delete("saves", [owner, key]) : db.put("saves", text, [owner, key]));
}
