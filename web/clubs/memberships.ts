// The clubs that this device is in. docs/saves.md gives the format.
import { handleUnreadable, parseStored, read, write } from "../shell/storage";
import { ApiError, ask, type RequestOptions, server } from "./api";

export const VERSION = 1;
const KEY = "pentarcade:clubs";

export interface Membership {
  /** The only address that `key` is ever sent to. */
  server: string;
  club: string;
  name: string;
  member: number;
  nickname: string;
  key: string;
  /** The server no longer knows the key. It is kept, since a backup may yet be restored there. */
  lost?: boolean;
}

function isMembership(value: unknown): value is Membership {
  const { server, club, name, member, nickname, key } = Object(value);
  return (
    [server, name, nickname].every((text) => typeof text === "string") &&
    [club, key].every((text) => typeof text === "string" && /^[a-z\d]+$/i.test(text)) &&
    Number.isSafeInteger(member)
  );
}

/** All that can be read of stored text, and what was wrong with it, if anything. */
export function parseMemberships(text: string): [Membership[], fault?: "newer" | "damaged"] {
  try {
    const { version, clubs } = parseStored(text);
    if (version > VERSION) return [[], "newer"];
    const valid = clubs.filter(isMembership);
    return version === VERSION && valid.length === clubs.length ? [valid] : [valid, "damaged"];
  } catch {
    return [[], "damaged"];
  }
}

/** Includes those of other sites on this origin. The club that was opened last is first. */
export function allMemberships(): Membership[] {
  const text = server ? read(KEY) : null;
  return text === null ? [] : parseMemberships(text)[0];
}

export const memberships = (): Membership[] =>
  allMemberships().filter((each) => each.server === server);
export const activeMemberships = (): Membership[] => memberships().filter(({ lost }) => !lost);

export const sameClub = (one: Membership, other: Membership): boolean =>
  one.club === other.club && one.server === other.server;

/** Reads afresh before it writes, so that another tab's clubs stay. Returns whether it stored. */
export function changeMemberships(change: (clubs: Membership[]) => Membership[]): boolean {
  const text = read(KEY);
  const [clubs, fault] = text === null ? [[]] : parseMemberships(text);
  if (fault) handleUnreadable(KEY, fault);
  return write(KEY, JSON.stringify({ version: VERSION, clubs: change(clubs) }));
}

export function updateMembership(me: Membership, changes: Partial<Membership>): void {
  Object.assign(me, changes);
  changeMemberships((all) =>
    all.map((each) => (each.key === me.key ? { ...each, ...changes } : each)),
  );
}

/**
 * Sends a request as this member. `route` is relative to the club: "GET shelf", or only "DELETE".
 */
export async function askClub<T = void>(
  me: Membership,
  route: string,
  more?: RequestOptions,
): Promise<T> {
  const [method, path] = route.split(" ");
  try {
    const address = `${method} clubs/${me.club}${path ? `/${path}` : ""}`;
    const answer = await ask<T>(address, { ...more, key: me.key });
    if (me.lost) updateMembership(me, { lost: false });
    return answer;
  } catch (error) {
    const unknown = error instanceof ApiError && error.reason === "not_a_member";
    if (unknown && !me.lost) updateMembership(me, { lost: true });
    throw error;
  }
}
