// The best replays that this device holds, which a new member is offered to send.
import { replaysOf } from "../../pentathlon/replays";
import { beats, type SavedReplay, savedReplays } from "../../replays/saved";
import { DAY } from "../../shell/days";
import { ask } from "../api";
import type { Membership } from "../memberships";
import { deliver, flush, isStored, queue } from "../outbox";
import type { Modes } from "../responses";
import { type SiteGame, site } from "./site";

export type Best = [game: SiteGame, replay: SavedReplay];

const ranking = ({ ranked, merit }: SavedReplay): number[] => [
  ranked?.figure ?? 0,
  ...(merit ?? []),
];

/** One for each board that is still open. */
function bestsOf(game: SiteGame, { modes, today: day }: Modes): Best[] {
  const { best, recent } = savedReplays(game.key);
  const found = new Map<string, SavedReplay>();
  for (const replay of [...best, ...recent, ...replaysOf(game.key)]) {
    const mode = modes.find((each) => each.game === game.id && each.mode === replay.mode);
    // An earlier release did not note which are ranked, nor their day. The server can tell.
    const old = replay.ranked === undefined && best.includes(replay);
    if (!mode || !(replay.ranked || old)) continue;
    const played = mode.daily ? (replay.ranked?.day ?? Math.floor(replay.at / DAY)) : day;
    const board = `${replay.mode} ${played}`;
    const rival = found.get(board);
    if (played >= day - 1 && (!rival || beats(ranking(replay), ranking(rival))))
      found.set(board, replay);
  }
  return [...found.values()].map((replay) => [game, replay]);
}

export async function bestsOnDevice(): Promise<Best[]> {
  const modes = await ask<Modes>("GET modes");
  return site.games.flatMap((game) => bestsOf(game, modes));
}

export function sendBests(me: Membership, bests: Best[]): void {
  for (const [game, replay] of bests) {
    const stored = queue(me, game.key, replay);
    // If storage is full, it is sent once, with no retry. It is still among the device's replays.
    if (!isStored(stored[0])) deliver(me, stored).catch(() => {});
  }
  void flush();
}
