// The pentathlon's boards: a day by total or by event, and the week, for people or for bots.
import { dateOf, EVENT_MODE, formatNumber } from "../../pentathlon/schedule";
import { FULL_BAR } from "../../pentathlon/standing";
import { DAY } from "../../shell/days";
import { pageLanguage } from "../../shell/dom";
import { h, icon } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { root } from "../api";
import { askClub } from "../memberships";
import type { DayBoard, ModeBoard, ModeName, WeekBoard } from "../responses";
import {
  board,
  cover,
  dayStepper,
  earlierMark,
  emptyState,
  eventLine,
  item,
  keyOf,
  lastResults,
  linkFrom,
  player,
  playLink,
  removeSwitch,
  segments,
  type TabContext,
} from "./rows";
import { site } from "./site";

type Content = (HTMLElement | false)[];

function empty(
  shown: TabContext,
  open: boolean,
  earlier: number | null,
  game?: string,
): HTMLElement {
  const last = lastResults(shown, earlier);
  if (shown.view.bots) return emptyState("no-bots", playLink(`${root}make/`, "write-a-bot"), last);
  if (!open) return emptyState("nobody-played", last);
  const href = game ? `${root}${game}/?mode=${EVENT_MODE}` : `${root}${EVENT_MODE}/`;
  return emptyState("nobody-yet", playLink(href), last);
}

function eventChips(shown: TabContext, events: ModeName[]): HTMLElement {
  const chip = (game: string | undefined, ...content: HTMLElement[]): HTMLElement =>
    h(
      "a",
      { href: linkFrom(shown, { game }), "aria-current": game === shown.view.game && "true" },
      ...content,
    );
  return h(
    "div",
    { class: "chips" },
    chip(undefined, words("total")),
    ...events.map(({ game, game_title }) => chip(game, cover(game), h("span", {}, game_title))),
  );
}

/** A row expands to list its events, since each event has a replay and the total has none. */
function totalRow(
  shown: TabContext,
  row: DayBoard["rows"][number],
  events: ModeName[],
): HTMLElement {
  const scores = events.map((event) => [event, row.events[event.game]] as const);
  const cells = scores.map(([{ game_title }, score]) =>
    h(
      "span",
      {
        "data-part": "event",
        title: game_title,
        style: `--share:${(score?.figure ?? 0) / FULL_BAR}`,
      },
      score ? formatNumber(score.figure) : "–",
    ),
  );
  const [rank, who] = player(shown, row);
  if (scores.some(([, score]) => score?.earlier_version)) who?.append(earlierMark());
  const toggle = { "data-toggle": keyOf(row), "aria-expanded": "false" };
  const summary = h(
    "button",
    { type: "button", class: "line sum", ...toggle },
    rank,
    who,
    h("span", { class: "cells" }, ...cells),
    h("b", { class: "total" }, formatNumber(row.figure)),
    icon("chevron"),
  );
  const lines = scores.map(
    ([{ game, game_title }, score]) => score && eventLine(shown, row, game, game_title, score),
  );
  return item(shown, row, summary, h("ul", { class: "events" }, ...lines));
}

async function day(shown: TabContext, query: string): Promise<Content> {
  const { me, view, today } = shown;
  const [{ events, rows, earlier_day }, single] = await Promise.all([
    askClub<DayBoard>(me, `GET pentathlon?${query}`),
    view.game && askClub<ModeBoard>(me, `GET boards/${view.game}/${EVENT_MODE}?${query}`),
  ]);
  const [shownDay, all] = [view.day ?? today, single ? single.rows : rows];
  const list = single
    ? board(shown, single.rows, false)
    : h("ol", { class: "rows" }, ...rows.map((row) => totalRow(shown, row, events)));
  const earlier = single ? single.earlier_day : earlier_day;
  const playable = shownDay === today && !view.bots && all.length > 0;
  const href = view.game ? `${root}${view.game}/?mode=${EVENT_MODE}` : `${root}${EVENT_MODE}/`;
  return [
    dayStepper(shown, shownDay),
    eventChips(shown, events),
    !!single && h("h3", { class: "narrow" }, single.game_title),
    all.length ? list : empty(shown, shownDay === today, earlier, view.game),
    h("div", { class: "foot" }, playable && playLink(href), removeSwitch(shown, all)),
  ];
}

/** Each day's points lead to that day, with the replays of that row listed. */
async function week(shown: TabContext, query: string): Promise<Content> {
  const { monday, rows } = await askClub<WeekBoard>(shown.me, `GET pentathlon/week?${query}`);
  const days = Array.from({ length: 7 }, (_, n) => monday + n);
  const heads = days.map((each) => {
    const name = new Date(each * DAY).toLocaleDateString(pageLanguage(), {
      weekday: "short",
      timeZone: "UTC",
    });
    const href = linkFrom(shown, { day: each, span: undefined });
    return h("a", { href, title: dateOf(each, "long"), "data-off": each > shown.today }, name);
  });
  const lines = rows.map((row) => {
    const cells = row.days.map((points, n) => {
      if (points === null) return h("span", {}, "–");
      const won = rows.every((other) => (other.days[n] ?? 0) <= points);
      const href = linkFrom(shown, { day: monday + n, span: undefined, row: keyOf(row) });
      const title = dateOf(monday + n, "long");
      return h("a", { href, title, "data-won": won }, formatNumber(points));
    });
    const [rank, who] = player(shown, row);
    if (row.earlier_version) who?.append(earlierMark());
    const total = h("b", { class: "total" }, formatNumber(row.figure));
    const line = h(
      "div",
      { class: "line sum week" },
      rank,
      who,
      h("span", { class: "cells" }, ...cells),
      total,
    );
    return item(shown, row, line);
  });
  return [
    dayStepper(shown, monday, 7),
    rows.length > 0 && h("div", { class: "weekdays" }, ...heads),
    rows.length
      ? h("ol", { class: "rows" }, ...lines)
      : empty(shown, monday + 7 > shown.today, null),
  ];
}

export async function pentathlonTab(shown: TabContext): Promise<Content> {
  const { view, today } = shown;
  const query = `day=${view.day ?? today}&bots=${!!view.bots}`;
  const weekly = view.span === "week";
  const spans = segments([
    ["day", linkFrom(shown, { span: undefined }), !weekly],
    ["week", linkFrom(shown, { span: "week", game: undefined }), weekly],
  ]);
  const players = segments([
    ["people", linkFrom(shown, { bots: false }), !view.bots],
    ["bots", linkFrom(shown, { bots: true }), !!view.bots],
  ]);
  return [
    h("div", { class: "bar" }, spans, site.workshop && players),
    ...(await (weekly ? week : day)(shown, query)),
  ];
}
