// Stores results until the club server has received them. docs/saves.md gives the format. Each has
// its own storage key, so tabs cannot overwrite each other's. The server ignores repeats.
import type { Recorded } from "../protocol";
import { parseStored, write } from "../shell/storage";
import { ApiError } from "./api";
import { activeMemberships, askClub, type Membership } from "./memberships";
import type { AcceptedResult } from "./responses";

const VERSION = 1;
const PREFIX = "pentarcade:outbox:";
const MOST_STORED = 2_000_000; // characters in all, which leaves room for saves
const MOST_REFUSED = 20; // for a club, besides those from another version of the game
export const RESULT_TIMEOUT = 300_000; // milliseconds; a whole class's replays may be queued
const ERRORS_OF_ONE_REPLAY = ["busy", "day_to_come"];
const RETRIES = [5, 15, 60, 300]; // seconds

interface Unsent extends Pick<Recorded, "code" | "mode" | "en" | "ko"> {
  version: number;
  /** The game's `save_key`. */
  game: string;
  at: number;
  /** Why the server would not take it. It is then sent again only by hand. */
  refused?: { reason: string; detail: string };
}

export type QueuedResult = [key: string, result: Unsent];

const prefixOf = ({ club, member }: Membership): string => `${PREFIX}${club}:${member}:`;
const keysUnder = (prefix: string): string[] =>
  Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** Oldest first. What this release cannot read is left where it is. */
export function unsent(me: Membership): QueuedResult[] {
  const found = keysUnder(prefixOf(me)).flatMap((key): QueuedResult[] => {
    try {
      const result: Unsent = parseStored(localStorage.getItem(key) ?? "");
      return result.version === VERSION && typeof result.code === "string" ? [[key, result]] : [];
    } catch {
      return [];
    }
  });
  return found.sort(([, a], [, b]) => a.at - b.at);
}

export const isStored = (key: string): boolean => localStorage.getItem(key) !== null;
export const discard = (key: string): void => localStorage.removeItem(key);
export const discardAll = (me: Membership): void => keysUnder(prefixOf(me)).forEach(discard);

/** Stores it if there is room. It can be sent either way. */
export function queue(
  me: Membership,
  game: string,
  { code, mode, en, ko }: Recorded,
): QueuedResult {
  const result = { version: VERSION, game, code, mode, en, ko, at: Date.now() };
  const key = `${prefixOf(me)}${result.at}-${Math.random().toString(36).slice(2)}`;
  const used = keysUnder(PREFIX).reduce((n, each) => n + (localStorage[each]?.length ?? 0), 0);
  if (used + code.length <= MOST_STORED) write(key, JSON.stringify(result));
  return [key, result];
}

/** Whether retrying is useless. Other errors may pass, as when the server has room again. */
export const isFinal = ({ status, reason }: ApiError): boolean =>
  [413, 422].includes(status) ? reason !== "day_to_come" : reason === "no_board";

/** Throws `ApiError`. A result leaves the device only once the server has said that it has it. */
export async function deliver(
  me: Membership,
  [key, result]: QueuedResult,
): Promise<AcceptedResult> {
  try {
    const options = { body: { replay: result.code }, timeout: RESULT_TIMEOUT };
    const entered = await askClub<AcceptedResult>(me, "POST results", options);
    discard(key);
    return entered;
  } catch (error) {
    if (error instanceof ApiError && isFinal(error) && isStored(key)) {
      const refused = { reason: error.reason, detail: error.message };
      write(key, JSON.stringify({ ...result, refused }));
      const rejected = unsent(me).filter(
        ([, { refused }]) => refused && refused.reason !== "other_version",
      );
      for (const [old] of rejected.slice(0, -MOST_REFUSED)) discard(old);
    }
    throw error;
  }
}

type Listener = (key: string, outcome: AcceptedResult | ApiError) => void;
let listener: Listener = () => {};
let gone = (): boolean => false;
let [sending, timer, failures] = [Promise.resolve(), 0, 0];

async function sendAll(me: Membership): Promise<void> {
  for (const [key, result] of unsent(me)) {
    if (result.refused || !isStored(key) || gone()) continue;
    const outcome = await deliver(me, [key, result]).catch((error: ApiError) => error);
    listener(key, outcome);
    // Stop if the others would fail in the same way. Go on if the error concerns only this replay.
    if (
      outcome instanceof ApiError &&
      !isFinal(outcome) &&
      !ERRORS_OF_ONE_REPLAY.includes(outcome.reason)
    )
      return;
  }
}

/** Sends all that waits, and tries again later if any is left. */
export function flush(): Promise<void> {
  sending = sending.then(async () => {
    clearTimeout(timer);
    if (gone()) return;
    await Promise.all(activeMemberships().map(sendAll));
    const left = activeMemberships().some((me) => unsent(me).some(([, each]) => !each.refused));
    if (!left) failures = 0;
    else timer = setTimeout(flush, 1000 * (RETRIES[failures++] ?? Math.max(...RETRIES)));
  });
  return sending;
}

/**
 * `onOutcome` is told how each try went. `left` returns true once this window shows another page.
 */
export function startOutbox(onOutcome: Listener = listener, left = gone): void {
  [listener, gone] = [onOutcome, left];
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", () => document.hidden || flush());
  void flush();
}
