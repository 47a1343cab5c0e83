// What site/workshop wrote into the page.
import { one } from "../shell/dom";
import type { Words } from "../shell/phrases";

/** A change to suggest: `old` becomes `new`, or else `add` goes before it. */
export interface Suggestion {
  say: Words;
  file: string;
  old: string;
  new?: string;
  add?: string;
}

/** An entry of starter/starts.toml, and what the build adds to it. */
export interface Start {
  name: string;
  file: string;
  at: string;
  tries?: Suggestion[];
  base: string;
  /** What a new copy is called. */
  project: string;
  title: Words;
  about: Words;
  cover: string;
  /** For a bundled game: a starter bot, the module that it imports on a desktop, and its mode. */
  bot: { code: string; agent: string; mode: string } | null;
}

interface Config {
  files: Record<string, string>;
  starts: Start[];
  phrases: Record<string, Words>;
  /** Those that the smaller Korean font has. */
  syllables: string;
  mark: string;
  /** The placeholder that a game is given as its own address. */
  address: string;
  relay: string | null;
  worker: string | null;
}

export const config: Config = JSON.parse(one("#arcade-config").textContent ?? "");
