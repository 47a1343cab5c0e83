// The parts of a board: rows with Watch and Beat this, and links to other days.
import { dateOf, EVENT_MODE } from "../../pentathlon/schedule";
import { DAY } from "../../shell/days";
import { h, icon } from "../../shell/elements";
import { label, Refused, say, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { root } from "../api";
import { FROM_BOARD, type View, viewLink } from "../links";
import { askClub, type Membership } from "../memberships";
import type { BoardRow, Club, Place, Score } from "../responses";
import { confirm, oneAtATime } from "./dialogs";
import { gameCalled } from "./site";

const LONGEST_ADDRESS = 2_000_000; // characters, which is the most that Chromium opens

/** What a tab is drawn from. `today` is the server's. */
export interface TabContext {
  me: Membership;
  club: Club;
  view: View;
  today: number;
}

export const linkFrom = ({ view }: TabContext, changes: View): string =>
  viewLink({ ...view, row: undefined, ...changes });
export const keyOf = ({ member, bot }: Place): string => (bot ? `${member} ${bot}` : `${member}`);
export const nameOf = ({ bot, nickname }: Place): string =>
  bot ? `${bot} (${nickname})` : nickname;

export function cover(game: string): HTMLElement {
  const { cover: src, title } = gameCalled(game) ?? {};
  const picture = src ? h("img", { src, alt: "" }) : [...(title ? say(title) : game)][0];
  return h("span", { class: "cover", "aria-hidden": "true" }, picture);
}

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

async function open(me: Membership, result: number, kind: "replay" | "beat"): Promise<void> {
  const route = `GET results/${result}?challenge=${kind === "beat"}`;
  const { game, replay } = await askClub<{ game: string; replay: string }>(me, route);
  if (!gameCalled(game)) throw new Refused("no-such-game");
  const address = `${root}${game}/?${FROM_BOARD}#${kind}=${replay}`;
  if (address.length > LONGEST_ADDRESS) throw new Refused("too-long-to-open");
  location.assign(address);
}

function actions({ me, club }: TabContext, who: Place, score: Score): HTMLElement {
  const fields = { name: nameOf(who), result: score.label };
  const remove = () =>
    confirm("remove-entry", fields, () => askClub(me, `DELETE results/${score.result}`));
  const removable = club.me.founder || who.member === me.member;
  return h(
    "span",
    { class: "actions" },
    button(
      "watch",
      oneAtATime(() => open(me, score.result, "replay")),
      "play",
      "watch",
    ),
    button(
      "beat",
      oneAtATime(() => open(me, score.result, "beat")),
      "",
      "beat",
    ),
    removable && button("remove", remove, "bin", "danger remove"),
  );
}

export const earlierMark = (): HTMLElement => h("em", { class: "tag" }, words("earlier-version"));

/** The score's label, and under it the outcome, the length and the date. */
function scoreDetails({ view }: TabContext, score: Score, dated: boolean): HTMLElement {
  const date = dateOf(score.day ?? Math.floor((score.created * 1000) / DAY));
  const event = view.tab === "pentathlon" || view.mode === EVENT_MODE; // which has only points
  const more = [score.victory && !event && say("won"), clock(score.ticks), dated && date].filter(
    Boolean,
  );
  return h(
    "span",
    { class: "facts" },
    h("b", {}, score.label),
    h("small", {}, more.join(" · ")),
    score.earlier_version && earlierMark(),
  );
}

export function player({ me }: TabContext, row: Place): HTMLElement[] {
  const you = row.member === me.member && !row.bot && h("em", { class: "tag you" }, words("you"));
  const owner = row.bot && h("small", {}, words("by", { nickname: row.nickname }));
  return [
    h("span", { class: "rank", "data-place": row.place }, String(row.place)),
    h("span", { class: "who" }, h("b", {}, row.bot ?? row.nickname), owner, you),
  ];
}

export const item = ({ me }: TabContext, row: Place, ...content: HTMLElement[]): HTMLElement =>
  h("li", { "data-key": keyOf(row), "data-mine": row.member === me.member }, ...content);

export function eventLine(
  shown: TabContext,
  who: Place,
  game: string,
  title: string,
  score: Score,
) {
  return h(
    "li",
    { class: "line", "data-key": `${keyOf(who)} ${game}` },
    cover(game),
    h("span", { class: "who" }, h("b", {}, title)),
    scoreDetails(shown, score, false),
    actions(shown, who, score),
  );
}

export function board(shown: TabContext, rows: BoardRow[], dated: boolean): HTMLElement {
  const lines = rows.map((row) =>
    item(
      shown,
      row,
      h(
        "div",
        { class: "line" },
        ...player(shown, row),
        scoreDetails(shown, row, dated),
        actions(shown, row, row),
      ),
    ),
  );
  return h("ol", { class: "rows" }, ...lines);
}

/**
 * Swaps Watch and Beat this for Remove, which is otherwise hidden so that nobody presses it by
 * mistake.
 */
export function removeSwitch({ me, club }: TabContext, rows: Place[]): HTMLElement | false {
  const any = rows.some(({ member }) => club.me.founder || member === me.member);
  const toggle = { type: "button", class: "button quiet", "data-toggle": "removing" };
  return (
    any &&
    h("button", { ...toggle, "aria-expanded": "false" }, icon("bin"), words("remove-entries"))
  );
}

export function segments(choices: [phrase: string, href: string, chosen: boolean][]): HTMLElement {
  const links = choices.map(([phrase, href, chosen]) =>
    h("a", { href, "aria-current": chosen && "true" }, words(phrase)),
  );
  return h("div", { class: "segments" }, ...links);
}

/** `first` and `length` are the days that show. */
export function dayStepper(shown: TabContext, first: number, length = 1): HTMLElement {
  const { today } = shown;
  const step = (day: number, shape: string, phrase: string): HTMLElement => {
    const href = linkFrom(shown, { day: day + length > today ? undefined : day });
    const attributes = { class: "tool", href, "data-off": day > today || day < 0 };
    return label(h("a", attributes, icon(shape)), phrase);
  };
  const now = first + length > today && say(length > 1 ? "this-week" : "today");
  const dates =
    length > 1 ? `${dateOf(first)} – ${dateOf(first + length - 1)}` : dateOf(first, "short");
  return h(
    "div",
    { class: "stepper" },
    step(first - length, "back", "earlier"),
    h("h3", {}, now && h("b", {}, now), h("span", {}, dates)),
    step(first + length, "chevron", "later"),
  );
}

export const playLink = (href: string, phrase = "play"): HTMLElement =>
  h("a", { class: "button primary", href }, icon("play"), words(phrase));

export const emptyState = (phrase: string, ...ways: (HTMLElement | false)[]): HTMLElement =>
  h(
    "div",
    { class: "nothing" },
    icon("trophy"),
    h("p", {}, words(phrase)),
    h("div", { class: "choices" }, ...ways),
  );

/** A link from an empty day to the last day that had results. */
export const lastResults = (shown: TabContext, day: number | null): HTMLElement | false =>
  day !== null &&
  h(
    "a",
    { class: "button", href: linkFrom(shown, { day }) },
    words("last-results", { date: dateOf(day) }),
  );
