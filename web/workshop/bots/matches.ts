// Asks for bots' matches, and checks the answers. pentarcade/workshop/trials.py is the other side.
import { Refused, type Words } from "../../shell/phrases";
import { BackgroundPython } from "../background/python";
import { config } from "../config";
import { baseFiles } from "../downloads";
import type { Files } from "../files";
import type { Draft } from "../store/database";
import { count, list, oneOf, orNull, shape, type Test, text, tuple } from "../validate";
import { BOT } from "./project";

export const SKILLS = ["novice", "average", "expert"] as const;
export const OUTCOMES = ["win", "draw", "loss", "unfinished"] as const;
const LONGEST_REPLAY = 2_000_000; // characters

export type Skill = (typeof SKILLS)[number];

/** Who plays what. "own" is the project's bot. */
export interface Lineup {
  mode: string;
  player: Skill | "own";
  opponent?: Skill;
}

export interface Played {
  outcome: (typeof OUTCOMES)[number];
  ticks: number;
  /** What the match is worth for the mode's record, unless that is a time or a count. */
  figure: number | null;
}

export interface Mode {
  name: string;
  title: Words;
  record: Words;
  /** Whether its record is the quickest win. */
  fastest: boolean;
  seats: number;
  showing: boolean;
}

const PLAYED: Record<keyof Played, Test> = {
  outcome: oneOf(...OUTCOMES),
  ticks: count,
  figure: orNull(Number.isFinite),
};
const both = tuple(text(200), text(200));
const MODES = list(shape({ name: text(200), title: both, record: both, seats: count }), 100);

function checked<T>(value: unknown, test: Test): T {
  if (!test(value)) throw new Refused("no-answer");
  return value as T;
}

export const modesIn = (answer: unknown): Mode[] => checked(answer, MODES);

export const play = async (
  background: BackgroundPython,
  lineup: Lineup,
  seed: number,
): Promise<Played> =>
  checked(await background.call("trials", "play", { ...lineup, seed }), shape(PLAYED));

export interface Recorded extends Played {
  code: string;
}

/** One match of the project's own bot. */
export function record(
  files: Files,
  asked: { mode: string; seed: number; game?: string; challenge?: boolean },
  signal?: AbortSignal,
): Promise<Recorded> {
  const test = shape({ ...PLAYED, code: text(LONGEST_REPLAY) });
  const use = async (background: BackgroundPython): Promise<Recorded> =>
    checked(await background.call("trials", "record", { ...asked, player: "own" }), test);
  return BackgroundPython.with(files, use, signal);
}

/**
 * The project's bot plays the site's own game, whatever the project has changed in its copy, so the
 * replay opens in the arcade. The result is only the bot's claim until the replay is played again.
 */
export async function playForReplay(
  { start, files }: Draft,
  mode: string,
  seed: number,
  signal?: AbortSignal,
): Promise<Recorded> {
  const game = config.starts.find(({ name, bot }) => name === start && bot);
  if (!game || !files.has(BOT)) throw new Refused("not-a-bot");
  const own = [...files].filter(([path]) => !/^(game[/.]|assets\/)/.test(path));
  const all = new Map([...own, ...(await baseFiles(game.base))]);
  return record(all, { mode, seed, game: game.name }, signal);
}
