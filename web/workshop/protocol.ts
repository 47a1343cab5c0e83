// The messages between the editor's page and the game's frame. The frame runs a stranger's code, so
// validate.ts checks all that it sends.
import type { FromRoom, ToRoom } from "../embedder";

export interface Problem {
  /** "" if it has no place. */
  file: string;
  line: number;
  level: "error" | "mistake" | "note";
  /** The exception's class, if it was one. */
  kind: string;
  text: string;
  calls: [file: string, line: number, name: string][];
}

export interface Timeline {
  tick: number;
  head: number;
  held: boolean;
}

/** The first message, which comes with the port for all the others. */
export interface Setup {
  /** The site's files, by their names in the page's configuration. */
  files: Map<string, Blob>;
  query: Record<string, string>;
  /** What the game has stored before, as `localStorage` would hold it. */
  saves: Map<string, string>;
  replay: string;
  relay: string | null;
  editing: boolean;
  /** What begins a file's address in a page that the builder made. */
  mark: string;
}

export type ToFrame =
  | ["run", changes: Map<string, Uint8Array | null>, check: boolean]
  | ["give", name: string, file: Blob | null]
  | ["part", name: string, file: Blob]
  | ["seek", tick: number]
  | ["hold", held: boolean]
  | ["restart"]
  | ["room", verb: FromRoom, value: string]
  | ["stored", key: string, text: string]
  | ["call", id: number, module: string, name: string, argument: string];

export type FromFrame =
  | ["beat"]
  | ["ran", problem: Problem | null]
  | ["problem", problem: Problem]
  | ["checked", problems: Problem[]]
  | ["print", lines: string[]]
  | ["need", name: string]
  | ["store", key: string, text: string | null]
  | ["timeline", timeline: Timeline | null]
  | ["share", text: string, caption: string]
  | ["download", name: string, file: Blob]
  | ["leave"]
  | ["room", verb: ToRoom, text: string]
  | ["answer", id: number, json: string];

/** What Python's `Bench.attempt` gives. */
export interface Answer<T> {
  value?: T;
  problem?: Problem;
  needsLibrary?: true;
}

export const plainProblem = (
  text: string,
  kind = "",
  level: Problem["level"] = "error",
): Problem => ({
  file: "",
  line: 0,
  level,
  kind,
  text: text.slice(0, 2000),
  calls: [],
});
