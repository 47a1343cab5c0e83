// The pentathlon's card says where the day's total stands in each club.
import { formatNumber } from "../pentathlon/schedule";
import { all } from "../shell/dom";
import { phrase } from "../shell/notices";
import { viewLink } from "./links";
import { activeMemberships, askClub, type Membership } from "./memberships";
import type { DayBoard } from "./responses";
import { placeIn, standingLine } from "./standing";

let latestRequest = 0;

async function lineFor(me: Membership, day: number): Promise<HTMLElement[]> {
  const board = await askClub<DayBoard>(me, `GET pentathlon?day=${day}`).catch(() => null);
  const [leader] = board?.rows ?? [];
  if (!board || !leader) return [];
  const mine = board.rows.find(({ member }) => member === me.member);
  const main = mine
    ? placeIn("club-place", { place: mine.place, of: board.rows.length })
    : phrase("club-played", { count: String(board.rows.length) });
  const leads = phrase("club-leads", {
    name: leader.nickname,
    points: formatNumber(leader.figure),
  });
  const href = viewLink({ club: me.club, tab: "pentathlon", day });
  return [standingLine(me, href, main, mine?.place === 1 ? "" : leads)];
}

export async function showStandings(day: number, gone: () => boolean): Promise<void> {
  const mine = ++latestRequest;
  const lines = (await Promise.all(activeMemberships().map((me) => lineFor(me, day)))).flat();
  if (mine !== latestRequest || gone()) return;
  for (const place of all(".arcade-standings")) {
    if (place.innerHTML === lines.map((line) => line.outerHTML).join("")) continue; // keeps the focus
    place.replaceChildren(...lines.map((line) => line.cloneNode(true)));
  }
}
