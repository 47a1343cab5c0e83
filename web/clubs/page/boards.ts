// Each game's boards: today's dailies, and the best ever in each ranked mode.
import { EVENT_MODE } from "../../pentathlon/schedule";
import { h, icon } from "../../shell/elements";
import { label, say, words } from "../../shell/phrases";
import { root } from "../api";
import { viewLink } from "../links";
import { askClub } from "../memberships";
import type { BoardSummary, ModeBoard } from "../responses";
import { ordinal } from "../standing";
import {
  board,
  cover,
  dayStepper,
  emptyState,
  lastResults,
  linkFrom,
  playLink,
  removeSwitch,
  segments,
  type TabContext,
} from "./rows";
import { gameCalled, site } from "./site";

function summaryLink(shown: TabContext, each: BoardSummary, ever: boolean): HTMLElement {
  const { game, mode, leader, mine, daily } = each;
  const href = linkFrom(shown, { game, mode, span: ever && daily ? "ever" : undefined });
  const lead = leader ? `${leader.nickname} · ${leader.label}` : say("no-results");
  const own = mine && { place: ordinal(mine.place), of: each.players };
  return h(
    "a",
    { class: "glance", href },
    !ever && cover(game),
    h("span", {}, h("b", {}, ever ? each.title : each.game_title), h("small", {}, lead)),
    own && h("em", { class: "tag you" }, words("your-place", own)),
    icon("chevron"),
  );
}

async function overview(shown: TabContext): Promise<(HTMLElement | false)[]> {
  const read = async (ever: boolean): Promise<BoardSummary[]> =>
    (await askClub<{ boards: BoardSummary[] }>(shown.me, `GET boards?ever=${ever}`)).boards.filter(
      ({ game, mode }) => gameCalled(game) && (mode !== EVENT_MODE || (ever && site.pentathlon)),
    );
  const [now, ever] = await Promise.all([read(false), read(true)]);
  const dailies = now.filter(({ daily }) => daily).map((each) => summaryLink(shown, each, false));
  const games = site.games.flatMap(({ id, title }) => {
    const own = ever
      .filter(({ game }) => game === id)
      .map((each) => summaryLink(shown, each, true));
    const heading = h("h4", {}, cover(id), words(title));
    return own.length ? [h("section", { class: "group" }, heading, ...own)] : [];
  });
  if (!games.length) return [emptyState("no-boards")];
  return [
    dailies.length > 0 && h("h3", {}, words("dailies")),
    dailies.length > 0 && h("div", { class: "tiles dailies" }, ...dailies),
    h("h3", {}, words("best-ever")),
    h("div", { class: "tiles" }, ...games),
  ];
}

export async function boardsTab(shown: TabContext): Promise<(HTMLElement | false)[]> {
  const { me, view, today } = shown;
  const { game, mode } = view;
  if (!game || !mode) return overview(shown);
  const day = view.day ?? today;
  const query = `day=${day}&ever=${view.span === "ever"}&bots=${!!view.bots}`;
  const found = await askClub<ModeBoard>(
    me,
    `GET boards/${game}/${encodeURIComponent(mode)}?${query}`,
  );
  const byDay = found.daily && view.span !== "ever";
  const play =
    (!byDay || day === today) && playLink(`${root}${game}/?mode=${encodeURIComponent(mode)}`);
  const all = viewLink({ club: me.club, tab: "boards" });
  return [
    h(
      "div",
      { class: "bar" },
      label(h("a", { class: "tool", href: all }, icon("arrow")), "all-boards"),
      cover(game),
      h(
        "h3",
        {},
        found.game_title,
        h("small", {}, found.daily ? found.title : `${found.title} · ${say("best-ever")}`),
      ),
      found.daily &&
        segments([
          ["day", linkFrom(shown, { span: undefined }), byDay],
          ["best-ever", linkFrom(shown, { span: "ever" }), !byDay],
        ]),
    ),
    byDay && dayStepper(shown, day),
    ...(found.rows.length
      ? [
          board(shown, found.rows, !byDay),
          h("div", { class: "foot" }, play, removeSwitch(shown, found.rows)),
        ]
      : [
          emptyState(
            play ? "nobody-yet" : "nobody-played",
            play,
            lastResults(shown, found.earlier_day),
          ),
        ]),
  ];
}
