// A bot's project is a copy of its game, with one more file beside it.
import { config, type Start } from "../config";
import { copyOf } from "../downloads";
import type { Draft } from "../store/database";

export const BOT = "bot.py"; // as in pentarcade/workshop/own_bot.py

/** What `?from=` calls a game's bot. */
export const botsName = (start: Start): string => `${start.name}-bot`;

export async function newBot(start: Start, code = start.bot?.code ?? ""): Promise<Draft> {
  const copy = await copyOf(start);
  return { ...copy, name: `${copy.name} Bot`, files: new Map(copy.files).set(BOT, code) };
}

/** The mode that the project's bot was written for. */
export const botsMode = (draft: Draft): string =>
  config.starts.find(({ name }) => name === draft.start)?.bot?.mode ?? "classic";
