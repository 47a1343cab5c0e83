// A project's files, and the limits on them, whether they are typed or come in a link or a zip.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

export type Content = string | Uint8Array;
export type Files = Map<string, Content>;
/** Null deletes a file. */
export type Changes = Map<string, Content | null>;

export const MOST_FILES = 500;
export const LARGEST_PROJECT = 20_000_000; // bytes
export const LONGEST_PATH = 120;
export const LONGEST_NAME = 60;
export const MAIN = "game/__init__.py";

const TEXT = /\.(py|html|css|js|json|txt|md|csv|toml|xml|svg|tm[xj]|ts[xj]|t[xj])$/i;
// No part may begin with a dot, end in a dot or a space, or have what Windows forbids.
const PART = /^[^.\s\p{C}\\/:*?"<>|](?:[^\p{C}\\/:*?"<>|]*[^.\s\p{C}\\/:*?"<>|])?$/u;

export const isText = (path: string): boolean => TEXT.test(path);

export const bytesOf = (content: Content): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/** Text where the file's name says so and it is UTF-8. */
export function contentOf(path: string, bytes: Uint8Array): Content {
  try {
    return isText(path) ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : bytes;
  } catch {
    return bytes;
  }
}

export function same(a: Content | null | undefined, b: Content | null | undefined): boolean {
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return (a ?? null) === (b ?? null);
  return a.length === b.length && a.every((byte, n) => byte === b[n]);
}

/** What makes `from` into `to`. */
export function changesBetween(from: Files, to: Files): Changes {
  const paths = [...new Set([...from.keys(), ...to.keys()])];
  return new Map(
    paths.filter((p) => !same(from.get(p), to.get(p))).map((p) => [p, to.get(p) ?? null]),
  );
}

export function changed(files: Files, changes: Changes): Files {
  const next = new Map(files);
  for (const [path, content] of changes) {
    if (content === null) next.delete(path);
    else next.set(path, content);
  }
  return next;
}

/** The phrase that says why these cannot be a project, and the path at fault. Null if they can. */
export function faultIn(files: Files): [phrase: string, path: string] | null {
  if (files.size > MOST_FILES) return ["too-many-files", ""];
  const taken = new Set<string>();
  let size = 0;
  for (const [path, content] of files) {
    const shown = path.slice(0, LONGEST_PATH);
    if (path !== shown || !path.split("/").every((part) => PART.test(part)))
      return ["bad-path", shown];
    if (taken.has(path.toLowerCase())) return ["path-taken", path];
    taken.add(path.toLowerCase());
    size += content.length;
  }
  for (const path of files.keys()) {
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    const clash = folders.find((folder) => taken.has(folder.toLowerCase()));
    if (clash) return ["path-taken", clash];
  }
  return size > LARGEST_PROJECT ? ["too-large", ""] : null;
}

/** Identifies a game by its files, so that it keeps its records whichever link opened it. */
export function hashOf(files: Files): string {
  const digests = [...files].map(
    ([path, content]) => `${path} ${bytesToHex(sha256(bytesOf(content)))}`,
  );
  return bytesToHex(sha256(bytesOf(digests.sort().join("\n")))).slice(0, 24);
}
