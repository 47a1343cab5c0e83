// A game's page sends each ranked match to the player's clubs, and its end screen says how it went.
import { config } from "../page";
import type { Recorded } from "../protocol";
import { all } from "../shell/dom";
import { phrase } from "../shell/notices";
import { onSettings } from "../shell/settings";
import { inMatch, onStatus } from "../shell/status";
import { ApiError, server } from "./api";
import { returnToBoard } from "./back-to-board";
import { viewLink } from "./links";
import { activeMemberships, type Membership } from "./memberships";
import { deliver, flush, isFinal, isStored, type QueuedResult, queue, startOutbox } from "./outbox";
import type { AcceptedResult } from "./responses";
import { passedWords, placeIn, standingLine } from "./standing";

interface Sent {
  me: Membership;
  key: string;
  /** Whether it was stored on the device, to be sent again if this try fails. */
  kept: boolean;
  outcome?: AcceptedResult | ApiError;
}

/** The last match, for each club. */
let sent: Sent[] = [];

function failure({ key, kept }: Sent, error: ApiError): [string, string] {
  if (error.status === 401) return [phrase("club-not-sent"), phrase("club-lost")];
  if (isFinal(error)) return [phrase("club-not-counted"), error.message];
  if (!kept) return [phrase("club-not-sent"), phrase("club-no-room")];
  if (!isStored(key)) return [phrase("club-boards"), ""]; // another tab has dealt with it
  return [phrase("club-waits"), error.message || phrase("club-offline")];
}

function lineFor(each: Sent): HTMLElement {
  const { me, outcome } = each;
  const { club } = me;
  if (!outcome) return standingLine(me, viewLink({ club }), phrase("club-sending"));
  if (outcome instanceof ApiError) {
    return standingLine(me, viewLink({ club }), ...failure(each, outcome));
  }
  const { game, mode, day, best, standing, total } = outcome;
  const passed = passedWords([...new Set([...(total?.passed ?? []), ...standing.passed])]);
  const notes = [total && placeIn("club-overall", total), passed || (!best && phrase("club-best"))];
  const board = total ? { tab: "pentathlon" as const } : { tab: "boards" as const, game, mode };
  const href = viewLink({ club, ...board, day: day ?? undefined });
  return standingLine(me, href, placeIn("club-place", standing), notes.filter(Boolean).join(" · "));
}

function render(): void {
  for (const place of all(".arcade-standings")) place.replaceChildren(...sent.map(lineFor));
}

/** Keeps the first successful response, since only that one says whom the player overtook. */
function recordOutcome(key: string, outcome: AcceptedResult | ApiError): void {
  const mine = sent.find((each) => each.key === key);
  if (!mine || (mine.outcome && !(mine.outcome instanceof ApiError))) return;
  mine.outcome = outcome;
  render();
}

async function send(me: Membership, stored: QueuedResult): Promise<void> {
  recordOutcome(stored[0], await deliver(me, stored).catch((error: ApiError) => error));
  await flush();
}

export function enterResult(recorded: Recorded): void {
  sent = (recorded.ranked ? activeMemberships() : []).map((me) => {
    const [key, result] = queue(me, config.id, recorded);
    void send(me, [key, result]);
    return { me, key, kept: isStored(key) };
  });
  render();
}

export function startClubs(): void {
  if (!server) return;
  startOutbox(recordOutcome);
  returnToBoard();
  onSettings(render);
  addEventListener("storage", ({ key }) => sent.some((each) => each.key === key) && render());
  // Clear the standings when a new match starts, but not for a replay. Wait until all of this
  // frame's messages are handled, since the state and the source arrive separately.
  onStatus(() =>
    queueMicrotask(() => {
      if (!sent.length || !inMatch() || document.body.dataset.source === "replay") return;
      sent = [];
      render();
    }),
  );
}
