// The workshop's projects. Importing never replaces one: a project that differs comes in beside it.
import { fromBase64, randomHex, toBase64 } from "../workshop/encoding";
import { type Changes, changed, changesBetween, faultIn, LONGEST_NAME } from "../workshop/files";
import {
  allProjects,
  database,
  type Stored,
  savesOf,
  under,
  VERSION,
  type Version,
} from "../workshop/store/database";
import { checkVersion, entriesOf, type Part, Refusal } from "./part";

const toJson = (files: Changes): object =>
  Object.fromEntries(
    [...files].map(([path, c]) => [path, c instanceof Uint8Array ? { bytes: toBase64(c) } : c]),
  );

async function packed({ id, name, start, base, updated, deleted, files }: Stored): Promise<object> {
  const saves = Object.fromEntries(await savesOf(id));
  const earlier = await (await database()).getAll("versions", under(id));
  const versions = earlier.map((each) => ({ at: each.at, files: toJson(each.files) }));
  return { id, name, start, base, updated, deleted, files: toJson(files), saves, versions };
}

function text(value: unknown, form = /^/): string {
  if (typeof value !== "string" || !form.test(value)) throw new Refusal("damaged");
  return value;
}

const changesIn = (data: unknown): Changes =>
  new Map(
    entriesOf(data).map(([path, c]) => [
      path,
      c instanceof Object ? fromBase64(text(Reflect.get(c, "bytes"))) : c === null ? c : text(c),
    ]),
  );

function versionOf(data: unknown): Omit<Version, "project"> {
  const given = Object.fromEntries(entriesOf(data));
  if (!Number.isFinite(given.at)) throw new Refusal("damaged");
  return { at: Number(given.at), files: changesIn(given.files) };
}

function unpacked(data: unknown) {
  const given = Object.fromEntries(entriesOf(data));
  const files = changed(new Map(), changesIn(given.files));
  if (faultIn(files) || !Number.isFinite(given.updated)) throw new Refusal("damaged");
  const project: Stored = {
    version: VERSION,
    id: text(given.id, /^[\da-f]{12}$/),
    name: text(given.name).slice(0, LONGEST_NAME),
    start: text(given.start, /^[-\w]*$/),
    base: text(given.base, /^([\da-f]{12})?$/),
    updated: Number(given.updated),
    ...(given.deleted ? { deleted: Number(given.deleted) } : {}),
    files,
  };
  const saves = entriesOf(given.saves).map(([key, save]) => [key, text(save)] as const);
  return { project, saves, versions: (given.versions as unknown[]).map(versionOf) };
}

export const projects: Part = {
  name: "projects",
  async collect() {
    // Where the database cannot be opened at all, nothing was ever stored in it.
    const all = await database().then(allProjects, (error) =>
      error?.name === "VersionError" ? Promise.reject(error) : [],
    );
    return all.length
      ? { version: VERSION, projects: await Promise.all(all.map(packed)) }
      : undefined;
  },
  prepare(data) {
    const given = Object.fromEntries(entriesOf(data));
    checkVersion(given.version, VERSION);
    const found = (given.projects as unknown[]).map(unpacked);
    async function apply(): Promise<void> {
      const [db, own] = [await database(), await allProjects()];
      const all = db.transaction(["projects", "saves", "versions"], "readwrite");
      const puts = found.flatMap(({ project, saves, versions }) => {
        if (own.some(({ files }) => !changesBetween(files, project.files).size)) return [];
        const id = own.some((each) => each.id === project.id) ? randomHex(6) : project.id;
        const kept = saves.map(([key, save]) => all.objectStore("saves").put(save, [id, key]));
        const earlier = versions.map((v) => all.objectStore("versions").put({ ...v, project: id }));
        return [all.objectStore("projects").put({ ...project, id }), ...kept, ...earlier];
      });
      await Promise.all([...puts, all.done]);
    }
    return { losses: [], apply };
  },
};
