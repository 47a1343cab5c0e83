// Addresses on the clubs' page, and short links.
import { root, server } from "./api";
import { activeMemberships, askClub } from "./memberships";

const LONGEST_WAIT = 6000; // milliseconds, after which the long link is used

/** The parameter that tells a game's page that a board opened it. */
export const FROM_BOARD = "from-board";

/** A view of a club. Whatever is absent has its default. */
export interface View {
  club?: string;
  tab?: "pentathlon" | "boards" | "shelf" | "members";
  game?: string | undefined;
  mode?: string | undefined;
  day?: number | undefined;
  span?: "week" | "ever" | undefined;
  bots?: boolean | undefined;
  /** The row that starts expanded. */
  row?: string | undefined;
}

export function viewLink(view: View): string {
  const given = Object.entries(view).filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${root}clubs/${given.length ? "?" : ""}${query}`;
}

/** A site that is hosted apart from its server opens its own links, since saves are kept there. */
export const shortLink = (link: string): string =>
  root === server ? `${root}L/${link}` : `${root}clubs/#link=${link}`;

export const canShorten = (address: string): boolean =>
  address.startsWith(root) &&
  /#(replay|beat|open)=/.test(address) &&
  activeMemberships().length > 0;

/**
 * Shortens a link to a replay, a challenge or a project on this site. Null if no club stored it.
 */
export async function shorten(address: string): Promise<string | null> {
  const target = address.slice(root.length).replace(/index\.html(?=[?#])/, "");
  for (const me of activeMemberships()) {
    try {
      const options = { body: { target }, timeout: LONGEST_WAIT };
      return shortLink((await askClub<{ link: string }>(me, "POST links", options)).link);
    } catch {
      if (!me.lost) break;
    }
  }
  return null;
}
