// Stores a project's edits, and with them what they replaced.
import { type Changes, changed, type Files, same } from "../files";
import { database, type Stored, under, type Version } from "./database";

const VERSION_EVERY = 60_000; // milliseconds of editing
const MOST_VERSIONS = 200;
const LARGE_CUT = 200; // characters; the text before such a cut is a version of its own

export interface Edit {
  changes: Changes;
  /** The files as this tab last knew them to be stored. */
  known: Files;
  name?: string;
  /** What it replaces is kept as a version, however recent the last one is. */
  milestone: boolean;
}

/**
 * In one transaction, and file by file, so that another tab's edits stay. Where both have changed
 * one file, the other's text becomes a version. `project` is stored whole if it is not there yet.
 */
export async function store(project: Stored, edit: Edit): Promise<Stored> {
  const all = (await database()).transaction(["projects", "versions"], "readwrite");
  all.done.catch(() => {}); // the request that failed says why
  const [projects, versions] = [all.objectStore("projects"), all.objectStore("versions")];
  const [found, keys] = await Promise.all([
    projects.get(project.id),
    versions.getAllKeys(under(project.id)),
  ]);
  const { deleted: _, ...before } = found ?? { ...project, files: edit.known };
  const now = Date.now();
  if (edit.changes.size) {
    const loses = ([path, content]: [string, unknown]): boolean => {
      const old = before.files.get(path);
      const cut = (old?.length ?? 0) - (typeof content === "string" ? content.length : 0);
      return (
        !same(old, edit.known.get(path)) ||
        (typeof old === "string" && (content === null || cut > LARGE_CUT))
      );
    };
    const lastAt = keys.at(-1)?.[1] ?? 0;
    const recent =
      now - lastAt < VERSION_EVERY && !edit.milestone && ![...edit.changes].some(loses);
    const fresh: Version = { project: project.id, at: Math.max(now, lastAt + 1), files: new Map() };
    const version = (recent && (await versions.get([project.id, lastAt]))) || fresh;
    const added = [...edit.changes.keys()].filter((path) => !version.files.has(path));
    for (const path of added) version.files.set(path, before.files.get(path) ?? null);
    if (added.length) await versions.put(version);
    const [firstKey, secondKey] = keys;
    if (keys.length > MOST_VERSIONS && firstKey && secondKey) {
      // The first stays, so that one can always go back to the start.
      const [first, second] = (await Promise.all([
        versions.get(firstKey),
        versions.get(secondKey),
      ])) as [Version, Version];
      await versions.put({ ...first, files: new Map([...second.files, ...first.files]) });
      await versions.delete(secondKey);
    }
  }
  const files = changed(before.files, edit.changes);
  const after = { ...before, files, name: edit.name ?? before.name, updated: now };
  await projects.put(after);
  await all.done;
  return after;
}

export interface PastVersion {
  at: number;
  files: Files;
  /** What was changed next. */
  paths: string[];
}

/** The newest first. */
export async function historyOf(id: string): Promise<PastVersion[]> {
  const all = (await database()).transaction(["projects", "versions"]);
  let files = (await all.objectStore("projects").get(id))?.files ?? new Map();
  const versions = await all.objectStore("versions").getAll(under(id));
  return versions.reverse().map((version) => {
    files = changed(files, version.files);
    return { at: version.at, files, paths: [...version.files.keys()] };
  });
}
