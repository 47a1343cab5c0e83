// A game's page as an event: it starts at once, and its end screen leads on to the next.
import { query } from "../address";
import { watch } from "../bindings";
import { send } from "../input/queue";
import { config } from "../page";
import type { EventResult } from "../protocol";
import { IN_ADDRESS } from "../replays/open";
import { today } from "../shell/days";
import { all, onCommand, one } from "../shell/dom";
import { findMenu, onMenu } from "../shell/menus";
import { phrase } from "../shell/notices";
import { whenHistorySettles } from "../shell/pages";
import { onSettings } from "../shell/settings";
import { halted, inMenus, matchOver, onStatus, replacePage } from "../shell/status";
import { onChange } from "./changes";
import { notePoints, storePoints } from "./results";
import {
  cardLink,
  dateOf,
  EVENT_MODE,
  eventLink,
  events,
  formatNumber,
  isDay,
  titleOf,
  twistOf,
} from "./schedule";
import { compareWithClaim, parts, show, showCard } from "./show";
import { nextEvent, Standing } from "./standing";

/** Whether the address asks for the pentathlon's event, without `autoplay`. */
export const entered = (): boolean => query.mode === EVENT_MODE && !("autoplay" in query);

interface Ended extends EventResult {
  before: typeof before;
}

const place = events.findIndex(({ game }) => game === config.id);
/** The current attempt, and what the day's card held when it began. */
let latest: EventResult | undefined;
let before = { points: 0, finished: false, complete: false };
/** The same for the attempt whose end screen is showing. Playing a challenge does not change it. */
let ended: Ended | undefined;
/**
 * Whether a match or a replay has shown. After that, returning to the title goes to the day's card.
 */
let begun = false;

const linkedDay = (): number => (isDay(Number(query.seed)) ? Number(query.seed) : today());
const overReplay = (): boolean => !!document.body.dataset.replay;

/** Handles the message that Python sends when an attempt begins, earns points or ends. */
export function followEvent(result: EventResult): void {
  if (place < 0 || !isDay(result.day)) return;
  const starting = !latest || latest.finished || latest.day !== result.day;
  if (starting || result.points < (latest?.points ?? 0)) {
    storePoints();
    const card = new Standing().shown(result.day);
    const { points = 0, finished = false } = card.rows[place] ?? {};
    before = { points, finished, complete: card.complete };
  }
  latest = result;
  if (result.finished && !overReplay()) ended = { ...result, before };
  notePoints(result);
  if (starting || result.finished) render();
}

/** Until the match starts, and again on the way out, this covers the game's title. */
function showCover(standing: Standing): void {
  const [cover, day, event] = [one("#arcade-event"), linkedDay(), events[place]];
  if (!event) return;
  const rows = standing.shown(day).rows.filter((row) => row.event !== event);
  const number = String(rows.filter(({ finished }) => finished).length + 1);
  show(cover, {
    which: phrase("event-number", { number, count: String(events.length) }),
    practice: day === today() ? "" : phrase("practice-on", { date: dateOf(day) }),
    twist: twistOf(event, day),
  });
}

function showClaim(standing: Standing): void {
  const claim = latest && !overReplay() ? standing.shown(latest.day).rows[place]?.claim : undefined;
  show(document, {
    claim: claim === undefined ? "" : phrase("claims", { claim: formatNumber(claim) }),
  });
}

/** Where the end screen's main button goes, and what it says. */
function nextStep(standing: Standing, { day, counts, before }: Ended) {
  const card = standing.shown(day);
  // If midnight passed before the day was finished, go on to today's events.
  const dayChanged = counts && day !== today() && !card.complete;
  const target = dayChanged ? standing.shown(today()) : card;
  const next = nextEvent(target, dayChanged ? undefined : config.id);
  if (next) {
    const words = phrase(dayChanged ? "today-next" : "next-event", { name: titleOf(next) });
    return { address: eventLink(next, target.day), words, twist: twistOf(next, target.day) };
  }
  const finish = !dayChanged && !before.complete;
  const address = cardLink(target.day) + (finish ? "#finish" : "");
  return { address, words: phrase(finish ? "to-finish" : "to-card"), twist: "" };
}

function verdict({ day, points, counts, before }: Ended, claim: number | undefined): string {
  const lines = [];
  if (!counts) lines.push(phrase("practice-on", { date: dateOf(day) }));
  else if (day !== today()) lines.push(phrase("counted-for", { date: dateOf(day) }));
  if (points < before.points)
    lines.push(phrase("best-stands", { points: formatNumber(before.points) }));
  else if (before.finished && points > before.points) {
    lines.push(phrase("improved", { points: formatNumber(points - before.points) }));
  }
  if (claim !== undefined) lines.push(compareWithClaim(Math.max(points, before.points), claim));
  return lines.join(" · ");
}

/** Puts the Next event buttons in place of the game's own, in whatever end screen it has. */
function placeNextButtons(buttons: HTMLElement): void {
  const drawn = (element: HTMLElement): boolean => element.getClientRects().length > 0;
  const menu = all("main [data-menu]").filter(drawn).pop();
  buttons.toggleAttribute("data-menu", !menu);
  // The last menu in the page is the current one, so an end screen that comes later takes over.
  if (!menu && document.body.firstElementChild !== buttons) document.body.prepend(buttons);
  if (!menu || buttons.closest("main [data-menu]") === menu) return;
  document.body.toggleAttribute("data-onward", false); // which hides the button that is looked for
  const primary = all("[data-primary]:not(#arcade-onward *)", menu).find(drawn);
  if (primary) (primary.closest(".arcade-buttons") ?? primary).before(buttons);
  else menu.append(buttons);
}

function showNextButtons(standing: Standing): void {
  const buttons = one("#arcade-onward");
  const result = matchOver() && !overReplay() ? ended : undefined;
  const { parentElement } = buttons;
  if (result) placeNextButtons(buttons);
  const changed = buttons.hidden === !!result || buttons.parentElement !== parentElement;
  buttons.hidden = !result;
  document.body.toggleAttribute("data-onward", !!result);
  if (result) {
    const card = standing.shown(result.day);
    const { words, twist } = nextStep(standing, result);
    showCard(buttons, card);
    parts(buttons, "event")[place]?.setAttribute("aria-current", "true");
    show(buttons, {
      verdict: verdict(result, card.rows[place]?.claim),
      "next-words": words,
      "next-twist": twist,
      "to-card": !!twist,
    });
  }
  if (!changed) return;
  findMenu();
  if (result && !halted()) all("[data-primary]", buttons)[0]?.focus({ preventScroll: true });
}

function render(): void {
  if (place < 0) return;
  const standing = new Standing();
  showCover(standing);
  showClaim(standing);
  showNextButtons(standing);
}

/** An event's page is replaced as it is left, so that Back never starts it again. */
function go(address: string): void {
  storePoints();
  if (document.body.dataset.state === "loading") replacePage(address);
  else whenHistorySettles(() => replacePage(address));
}

function followStatus(): void {
  const { state } = document.body.dataset;
  begun ||= overReplay() || (state !== "loading" && !inMenus());
  const out = begun && inMenus() && !overReplay();
  const badReplay = inMenus() && !begun && IN_ADDRESS.test(location.hash);
  const covered = state === "loading" || out || badReplay;
  if (place >= 0 && one("#arcade-event").hidden === covered) {
    one("#arcade-event").hidden = !covered;
    findMenu();
  }
  if (!out) return;
  begun = false;
  if (place >= 0) go(cardLink(linkedDay()));
  else send(["press", "mode", "classic"]); // this site has no card to go back to
}

export function startEvent(): void {
  addEventListener("pagehide", storePoints);
  document.addEventListener("visibilitychange", storePoints);
  if (!entered()) return;
  const cell = document.querySelector<HTMLTemplateElement>("#arcade-onward template");
  for (const list of parts(document, "events")) {
    list.append(...events.flatMap(() => cell?.content.cloneNode(true) ?? []));
  }
  if (!IN_ADDRESS.test(location.hash)) send(["press", "play", ""]);
  let waiting = false;
  // Wait until all of this frame's messages are handled, and then update once.
  const update = (): void => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      followStatus();
      render();
    });
  };
  onStatus(update);
  onMenu(update);
  document.querySelector("#arcade-onward")?.addEventListener("animationend", findMenu);
  watch("arcade_replay.stage", update);
  onSettings(render);
  onChange(render, () => false);
  onCommand("next-event", () => {
    const way = ended && nextStep(new Standing(), ended);
    if (way) go(way.address);
  });
  onCommand("card", () => go(cardLink(ended?.day ?? linkedDay())));
}
