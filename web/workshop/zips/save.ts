// A project's two zips: its files, for the terminal or to open again, and a site, for itch.io.
import { zipSync } from "fflate";
import { saveFile } from "../../shell/dom";
import { h } from "../../shell/elements";
import { Refused, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { BackgroundPython, problemOf } from "../background/python";
import { fromBase64 } from "../encoding";
import { bytesOf } from "../files";
import { type Draft, VERSION } from "../store/database";
import { ABOUT } from "./open";

/**
 * Files for the playable zip. The key is the builder's name for each, and the value is the site's.
 */
const RENAMED = {
  "pyodide.wasm": "wasm",
  "pyodide.js": "glue",
  "stdlib.zip": "stdlib",
  "engine.zip": "engine",
  "hangul.woff2": "all-hangul.woff2",
  "cut-hangul.woff2": "hangul.woff2",
  "templates/icon.png": "icon.png",
};
const PARTS = "host.js synth.js three.js figtree.woff2 bungee.woff2 licenses.txt".split(" ");

const stemOf = (name: string): string =>
  name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase() || "game";

export function downloadProject({ name, start, base, files }: Draft): void {
  const about = JSON.stringify({ version: VERSION, name, start, base });
  const entries = [...files, [ABOUT, about] as const].map(([path, c]) => [path, bytesOf(c)]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  saveFile(`${stemOf(name)}.zip`, new Blob([zip]));
}

async function downloadPlayable({ name, files }: Draft): Promise<void> {
  const zip = await BackgroundPython.with(files, async (background) => {
    await Promise.all([
      ...PARTS.map((part) => background.addPart(part, part)),
      ...Object.entries(RENAMED).map(([part, file]) => background.addPart(part, file)),
    ]);
    return background.call("playable", "playable");
  });
  if (typeof zip !== "string") throw new Refused("no-answer");
  saveFile(`${stemOf(name)}-playable.zip`, new Blob([fromBase64(zip)]));
}

export function playableButton(draft: Draft): HTMLElement {
  const status = h("p", { role: "status" });
  const build = async (): Promise<void> => {
    if (status.ariaBusy) return;
    status.replaceChildren(words("building"));
    status.ariaBusy = "true";
    try {
      await downloadPlayable(draft);
      status.replaceChildren(words("built"));
    } catch (error) {
      const { file, line, text } = problemOf(error);
      const place = file && words("place", { file, line });
      status.replaceChildren(h("span", { class: "refusal" }, place, place && ": ", text));
    }
    status.ariaBusy = null;
  };
  return h("div", { class: "building" }, button("playable", build, "download"), status);
}
