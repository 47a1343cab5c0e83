// A project as the text after `#open=`. docs/formats.md gives the format.
import { diffLines } from "diff";
import { fromBase64, toBase64 } from "./encoding";
import {
  type Changes,
  type Content,
  changed,
  changesBetween,
  type Files,
  faultIn,
  LONGEST_NAME,
} from "./files";
import type { Draft } from "./store/database";
import { difference } from "./text";

const VERSION = 1;
const LONGEST_CODE = 200_000; // characters
const LARGEST_UNPACKED = 2_000_000; // bytes

/**
 * One edit to a base file: after the previous edit, keep `keep` characters, drop `drop`, and insert
 * `add`.
 */
type Splice = [keep: number, drop: number, add: string];
type Entry = null | string | { bytes: string } | Splice[];
type Packed = [name: string, start: string, base: string, files: [path: string, entry: Entry][]];

/** `reason` is the name of a phrase. */
export class BadLink extends Error {
  constructor(
    readonly reason: string,
    readonly path = "",
  ) {
    super(reason);
  }
}

function splices(old: string, text: string): Splice[] | undefined {
  const parts = diffLines(old, text, { maxEditLength: 2000 });
  const found: Splice[] = [];
  let [keep, dropped, added] = [0, "", ""];
  for (const part of [...(parts ?? []), undefined]) {
    if (part?.added) added += part.value;
    else if (part?.removed) dropped += part.value;
    else {
      if (dropped || added) {
        const { from, to, insert } = difference(dropped, added);
        found.push([keep + from, to - from, insert]);
        keep = dropped.length - to;
      }
      [keep, dropped, added] = [keep + (part?.value.length ?? 0), "", ""];
    }
  }
  return parts && found;
}

function entryOf(content: Content | null, old: Content | undefined): Entry {
  if (content instanceof Uint8Array) return { bytes: toBase64(content) };
  const edits = typeof old === "string" && content !== null && splices(old, content);
  return edits && JSON.stringify(edits).length < content.length ? edits : content;
}

function contentFrom(entry: Entry, old: Content | undefined): Content | null {
  if (entry === null || typeof entry === "string") return entry;
  if (!Array.isArray(entry)) return fromBase64(entry.bytes);
  if (typeof old !== "string") throw new BadLink("damaged-link");
  let [text, at] = ["", 0];
  for (const [keep, drop, add] of entry) {
    const counts = [keep, drop].every((n) => Number.isInteger(n) && n >= 0);
    if (!counts || typeof add !== "string" || at + keep + drop > old.length)
      throw new BadLink("damaged-link");
    text += old.slice(at, at + keep) + add;
    at += keep + drop;
  }
  return text + old.slice(at);
}

async function pipeThrough(
  bytes: BlobPart,
  stream: GenericTransformStream,
  most = Infinity,
): Promise<Blob> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
    .getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    size += value.length;
    if (size > most) throw new BadLink("large-link");
    chunks.push(value);
  }
}

/** Without `base`'s files, the link holds the project whole. Null if no link can hold it. */
export async function encode(draft: Draft, base: Files | null): Promise<string | null> {
  const changes = [...changesBetween(base ?? new Map(), draft.files)];
  if (changes.some(([, content]) => (content?.length ?? 0) > LARGEST_UNPACKED)) return null;
  const entries = changes.map(([path, content]): [string, Entry] => [
    path,
    entryOf(content, base?.get(path)),
  ]);
  const packed: Packed = [draft.name, draft.start, base ? draft.base : "", entries];
  const json = new Blob([JSON.stringify(packed)]);
  if (json.size > LARGEST_UNPACKED) return null;
  const deflated = await pipeThrough(json, new CompressionStream("deflate"));
  const code = `${VERSION}-${toBase64(new Uint8Array(await deflated.arrayBuffer()))}e`;
  return code.length > LONGEST_CODE ? null : code;
}

async function unpack(given: string): Promise<Packed> {
  if (given.length > LONGEST_CODE + 100) throw new BadLink("large-link");
  // Chat apps add punctuation and backslashes. The code ends in "e", so that they trim no final -
  // or _.
  const [, version, body] = /^(\d+)-([-\w]*)/.exec(given.replace(/\\|%5C/gi, "")) ?? [];
  if (Number(version) > VERSION) throw new BadLink("newer-link");
  const bytes = fromBase64((body ?? "").replace(/e[-_]*$/, ""));
  const json = await pipeThrough(bytes, new DecompressionStream("deflate"), LARGEST_UNPACKED);
  const packed: Packed = JSON.parse(await json.text());
  const texts = [...packed.slice(0, 3), ...packed[3].map(([path]) => path)];
  if (!texts.every((text) => typeof text === "string") || !/^([\da-f]{12})?$/.test(packed[2])) {
    throw new BadLink("damaged-link");
  }
  return packed;
}

/** Throws `BadLink`, or whatever `baseFiles` does. */
export async function decode(
  code: string,
  baseFiles: (hash: string) => Promise<Files>,
): Promise<Draft> {
  const damaged = (error: unknown): never => {
    throw error instanceof BadLink ? error : new BadLink("damaged-link");
  };
  const [name, start, base, entries] = await unpack(code).catch(damaged);
  const old: Files = base ? await baseFiles(base) : new Map();
  const changes: Changes = new Map();
  try {
    for (const [path, entry] of entries) {
      if (changes.has(path)) throw new BadLink("damaged-link");
      changes.set(path, contentFrom(entry, old.get(path)));
    }
  } catch (error) {
    damaged(error);
  }
  const files = changed(old, changes);
  const fault = faultIn(files);
  if (fault) throw new BadLink(...fault);
  return { name: name.slice(0, LONGEST_NAME), start: start.slice(0, LONGEST_NAME), base, files };
}
