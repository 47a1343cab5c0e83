// The site's files that the workshop fetches as it needs them.
import { unzipSync } from "fflate";
import { firstFileOf } from "../python/download";
import { Refused } from "../shell/phrases";
import { config, type Start } from "./config";
import { randomHex } from "./encoding";
import { contentOf, type Files, MAIN } from "./files";
import type { Draft } from "./store/database";

const RARE = "pentarcade-workshop-rare"; // what the offline copy leaves out is kept here once used
const fetched = new Map<string, Promise<Blob>>();

async function download(url: string, rare: boolean): Promise<Blob> {
  const cache = rare ? await globalThis.caches?.open(RARE).catch(() => undefined) : undefined;
  const response = await fetch(url).catch(() => cache?.match(url));
  if (response?.status === 404 && url.startsWith("static/base.")) throw new Refused("newer-link");
  // Some hosts answer for a missing file with a page.
  if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Refused("no-download", { file: url.split("/").pop() ?? "" });
  }
  cache?.put(url, response.clone()).catch(() => {});
  return response.blob();
}

function once(url: string, rare: boolean): Promise<Blob> {
  const file = fetched.get(url) ?? download(url, rare);
  fetched.set(url, file);
  file.catch(() => fetched.delete(url));
  return file;
}

/** By its name in the page's configuration. */
export const siteFile = (name: string): Promise<Blob> =>
  once(config.files[name] ?? name, /^(library|all-hangul|icon|licenses)\./.test(name));

export async function baseFiles(hash: string): Promise<Files> {
  const rare = !config.starts.some(({ base }) => base === hash);
  const file = await once(`static/base.${hash}.zip`, rare);
  const zip = new Uint8Array(await firstFileOf(await file.arrayBuffer()));
  return new Map(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, contentOf(path, bytes)]),
  );
}

export async function copyOf({ name, base, project }: Start): Promise<Draft> {
  return withOwnSaveKey({ name: project, start: name, base, files: await baseFiles(base) });
}

/**
 * Gives the copy a new `save_key`, as `pentarcade new` does, so that copies on one host share no
 * saves.
 */
export function withOwnSaveKey(draft: Draft): Draft {
  const main = draft.files.get(MAIN);
  if (typeof main !== "string") return draft;
  const keyed = main.replace(
    /(save_key="[-\w]+-)[\da-f]{8}"/,
    (_, start) => `${start}${randomHex(4)}"`,
  );
  return { ...draft, files: new Map(draft.files).set(MAIN, keyed) };
}
