// A project's zip, or one .py file, as a project. Either may come from a stranger.
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Refused } from "../../shell/phrases";
import { newBot } from "../bots/project";
import { config } from "../config";
import {
  type Content,
  contentOf,
  type Files,
  faultIn,
  LARGEST_PROJECT,
  LONGEST_NAME,
  LONGEST_PATH,
  MAIN,
  MOST_FILES,
} from "../files";
import { type Draft, VERSION } from "../store/database";

export const ABOUT = "workshop.json";
const LARGEST_ZIP = 25_000_000; // bytes
const MOST_ENTRIES = 5000; // with the folders, and what is left out
const CHUNK = 8192; // bytes at a time, which cannot unpack to more than about 8 MB
// Hidden files, and the temporary files of Python, Windows and macOS.
const IGNORED =
  /(^|\/)(\.[^/]|(__pycache__|__macosx|thumbs\.db|desktop\.ini)(\/|$))|\.pyc$|~$|\/$/i;
const GAME = /(^|\/)game(\/__init__)?\.py$/;

/** Windows has written backslashes, and macOS stores accents and Hangul in pieces. */
const pathOf = (entry: string): string =>
  entry.replaceAll("\\", "/").normalize().replace(/^\.\//, "");

/** The size that the zip states for each file that is wanted, by its name there. */
function listed(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let [entries, total] = [0, 0];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      const path = pathOf(name);
      if (++entries > MOST_ENTRIES) throw new Refused("too-many-files");
      if (/^\/|^\w:|(^|\/)\.\.(\/|$)/.test(path))
        throw new Refused("bad-path", { path: path.slice(0, LONGEST_PATH) });
      if (IGNORED.test(path)) return false;
      if (sizes.has(name)) throw new Refused("path-taken", { path: path.slice(0, LONGEST_PATH) });
      sizes.set(name, originalSize);
      total += originalSize;
      return false;
    },
  });
  if (sizes.size > MOST_FILES + 1) throw new Refused("too-many-files");
  if (total > LARGEST_ZIP) throw new Refused("too-large");
  return sizes;
}

/** As a stream, so that a file which outgrows its stated size ends the work at once. */
function unpacked(zip: Uint8Array): Map<string, Uint8Array> {
  const [sizes, files] = [listed(zip), new Map<string, Uint8Array>()];
  const stream = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined) return;
    sizes.delete(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      bytes.set(chunk, filled); // throws if it does not fit
      filled += chunk.length;
      if (last && filled === size) files.set(pathOf(file.name), bytes);
    };
    file.start();
  });
  const expected = sizes.size;
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += CHUNK)
    stream.push(zip.subarray(at, at + CHUNK), at + CHUNK >= zip.length);
  if (files.size !== expected) throw new RangeError("a file is missing or cut short");
  return files;
}

function contentFrom(path: string, bytes: Uint8Array): Content {
  const content = contentOf(path, bytes);
  if (path.endsWith(".py") && (typeof content !== "string" || content.includes("\0")))
    throw new Refused("not-utf-8", { path });
  return typeof content === "string" ? content.replaceAll("\r\n", "\n") : content;
}

/** The game's file. The folder that it is in may itself have been zipped. */
function mainOf(paths: string[], name: string): [path: string, root: string] {
  const rootOf = (path: string): string =>
    path.replace(GAME.test(path) ? GAME : /(^|\/)[^/]*$/, "$1");
  const named = paths.filter((path) => GAME.test(path));
  const found = named.length
    ? named
    : paths.filter((path) => /(^|\/)(?!test_)[^/]*\.py$/.test(path));
  const depth = (path: string): number => rootOf(path).split("/").length;
  const [main, other] = found.sort((a, b) => depth(a) - depth(b));
  if (!main) throw new Refused("no-game-in-zip", { name });
  if (other && depth(other) === depth(main))
    throw new Refused(named.length ? "games-in-zip" : "no-game-in-zip", { name });
  return [main, rootOf(main)];
}

function aboutIn(text: Content | undefined, name: string): Omit<Draft, "files"> {
  const about = typeof text === "string" ? JSON.parse(text) : {};
  if (about.version > VERSION) throw new Refused("newer-project");
  const field = (value: unknown): string =>
    typeof value === "string" ? value.slice(0, LONGEST_NAME) : "";
  const base = /^[\da-f]{12}$/.test(field(about.base)) ? about.base : "";
  return { name: field(about.name) || name, start: field(about.start), base };
}

function fromZip(zip: Uint8Array, file: string, name: string): Draft {
  const all = unpacked(zip);
  const [main, root] = mainOf([...all.keys()], file);
  const files: Files = new Map();
  for (const [whole, bytes] of all) {
    const path = whole.slice(root.length);
    if (whole.startsWith(root)) files.set(whole === main ? MAIN : path, contentFrom(path, bytes));
  }
  const about = aboutIn(files.get(ABOUT), name);
  files.delete(ABOUT);
  return { ...about, files };
}

/** A bot for one of the site's games gets a copy of that game. Anything else is a game. */
async function fromPython(code: string, name: string): Promise<Draft> {
  const start = config.starts.find(({ bot }) => bot && code.includes(bot.agent));
  if (!start?.bot) return { name, start: "", base: "", files: new Map([[MAIN, code]]) };
  return { ...(await newBot(start, code.replaceAll(start.bot.agent, "game.agent"))), name };
}

/** Throws `Refused`. */
export async function draftFrom(file: File): Promise<Draft> {
  const [, stem, kind] = /^(.*)\.(zip|py)$/is.exec(file.name.normalize()) ?? [];
  const [name, shown] = [stem?.slice(0, LONGEST_NAME) || "game", file.name.slice(0, LONGEST_PATH)];
  if (!kind) throw new Refused("not-a-project", { name: shown });
  const isZip = kind.toLowerCase() === "zip";
  if (file.size > (isZip ? LARGEST_ZIP : LARGEST_PROJECT)) throw new Refused("too-large");
  if (!file.size) throw new Refused("empty-file", { name: shown });
  const bytes = new Uint8Array(await file.arrayBuffer());
  let draft: Draft;
  try {
    draft = isZip
      ? fromZip(bytes, shown, name)
      : await fromPython(contentFrom(`${name}.py`, bytes) as string, name);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("damaged-zip", { name: shown });
  }
  const fault = faultIn(draft.files);
  if (fault) throw new Refused(fault[0], { path: fault[1] });
  return draft;
}
