// What the host and engine/host/runtime.py say to each other, and what the page tells the host.

export type Language = "en" | "ko";
export type Device = "mouse" | "keys" | "touch" | "pad";
export type Side = "left" | "right";
export type Phase = "down" | "move" | "up" | "cancel";
export type MatchState = "loading" | "menu" | "playing" | "over";

export type Input =
  | ["press", action: string, value: string]
  | ["action", name: string, down: boolean]
  | ["pointer", phase: Phase, id: number, x: number, y: number, touch: boolean, source: string]
  | ["stick", side: Side, x: number, y: number, seat: number]
  | ["device", device: Device]
  | ["layout", width: number, height: number, areas: Record<string, number[]>]
  | ["settings", language: Language | null, calm: boolean, options: Record<string, boolean>]
  | ["lessons", done: string[]]
  | ["stored", text: string]
  | ["damaged", key: string, text: string]
  | ["import", file: string, text: string, restoring?: true]
  | ["answer", accepted: boolean]
  | ["replay", verb: string, value: string]
  | ["room", verb: string, value: string]
  | ["export", ...damaged: string[]];

export type Message =
  | ["grown"]
  | ["forget"]
  | ["rearranged"]
  | ["names", names: Name[]]
  | ["hud", changes: Record<string, unknown>]
  | ["state", state: MatchState, guarded: boolean, depth?: number]
  | ["people", count: number]
  | ["ask", question: string, lines: string[], accept: string, decline: string]
  | ["define-sound", sound: Sound]
  | ["sound", defined: number, pitch: number, volume: number]
  | ["score", score: Score]
  | ["music", score: number | null, level: number]
  | ["fanfare", score: number]
  | ["coach", gesture: Gesture | null]
  | ["learned", lesson: string]
  | ["notice", text: string]
  | ["copy", text: string]
  | ["share", tail: string, caption: string, or?: Alternatives]
  | ["address", fragment: string]
  | ["recorded", match: Recorded]
  | ["event", result: EventResult]
  | ["source", source: "live" | "replay" | "online"]
  | ["room", verb: "keep" | "say" | "exit", text: string]
  | ["pause"]
  | ["resume"]
  | ["store", text: string]
  | ["replace", old: string, text: string, restoring: boolean]
  | ["unreadable", why: "newer" | "damaged"]
  | ["recovered", key: string, save: string]
  | ["download", file: string, text: string];

/** What to offer when a link is too long: a file of this name, and a shorter challenge link. */
export interface Alternatives {
  file?: string;
  challenge?: [tail: string, caption: string];
}

/** A `Text` with `devices`, as a value of the HUD. */
export interface Hint {
  hint: string;
  devices: string;
}

/**
 * A finished match. A greater `merit`, compared item by item, is better. Null is never the best.
 */
export interface Recorded extends Record<Language, string> {
  code: string;
  mode: string;
  merit: number[] | null;
  /** Names a run that was won. Its ending replaces the `unfinished` entry made at the victory. */
  run?: string;
  unfinished?: boolean;
  /** Null if no club's board would take it. Earlier releases did not say. */
  ranked?: { figure: number; day: number | null } | null;
}

/**
 * The player's attempt at the game's pentathlon event. It is sent as it begins, earns points and
 * ends.
 */
export interface EventResult {
  day: number;
  points: number;
  /** Whether it began on its own day. Any other attempt is practice. */
  counts: boolean;
  finished: boolean;
}

export type Point = [x: number, y: number];
export type Gradient = [colors: string[], start: Point, end: Point, radial: boolean];

export interface Style {
  fill?: string | Gradient;
  stroke?: string;
  line?: number;
  alpha?: number;
  glow?: number;
  glow_color?: string;
}

export interface Sprite {
  width: number;
  height: number;
  file: string;
  smooth: boolean;
  opaque: boolean;
  /** A colour that multiplies the whole picture, or "". */
  tint: string;
  /** The part of the file, if it is a sheet's frame or a map's tile. `clear` is a transparent RGB. */
  cut:
    | []
    | [frame: number, width: number, height: number, margin: number, spacing: number]
    | [left: number, top: number, width: number, height: number]
    | [
        left: number,
        top: number,
        width: number,
        height: number,
        ...clear: [number, number, number],
      ];
  steps: (
    | ["image", art: Sprite, x: number, y: number, width: number, height: number]
    | ["path", outline: string, style: Style]
    | ["rect", box: [number, number, number, number, number], style: Style]
    | ["move", x: number, y: number, angle: number, scaleX: number, scaleY: number]
    | ["back"]
  )[];
}

/** What a number in the draw list can stand for: a colour or text, a sprite, or a shape. */
export type Name = string | Sprite | Point[];

export type Sound = [
  frequency: number,
  wave: "sine" | "triangle" | "saw" | "square" | "noise",
  attack: number,
  sustain: number,
  release: number,
  slide: number,
  jump: number,
  jumpAfter: number,
  noise: number,
  lowpass: number,
  echo: number,
  volume: number,
  file: string,
];

/** Times are in pulses. A layer repeats until its score ends. */
export interface Layer {
  notes: [instrument: string, key: number, start: number, held: number, force: number][];
  length: number;
  enters: number;
}

export interface Score {
  file: string;
  /** In seconds. */
  pulse: number;
  length: number;
  layers: Layer[];
}

/** A point on the canvas, or an element's `data-locate`. */
export type Place = Point | string;

export interface Gesture {
  /** A tap has one place. */
  path: Place[];
  actions: string[];
  stick: Side | null;
  at: Place | null;
}

export interface Download {
  url: string;
  bytes: number;
}

export interface InterpreterFiles {
  wasm: Download;
  glue: Download;
  stdlib: Download;
  engine: Download;
  /** The root of a site that is kept on the device, where Python's snapshot is then kept too. */
  keptFor: string | null;
}

export interface Config {
  /** What its save, keys and options are stored under. */
  id: string;
  /** The relative path from this page to the root of its site. */
  root: string;
  /** The module of engine/host that starts it. */
  boot: string;
  python: InterpreterFiles;
  game: Download;
  synth: string;
  three: string | null;
  /** The relay's address, or null if this game has no duels. */
  relay: string | null;
  qr: string | null;
  /** Differs whenever the Python does. */
  build: string;
  worker: string | null;
  modes: string[];
  /** The pentathlon's event, and modes for duels alone, which only bots can play on one page. */
  unlisted: string[];
  assets: Record<string, string>;
  actions: Record<string, { keys: string[]; pad: string[]; seat: number }>;
}
