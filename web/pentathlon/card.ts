// The page at pentathlon/: a day's events and points, the finish, and the days before.
import { startOutbox } from "../clubs/outbox";
import { showStandings } from "../clubs/pentathlon-card";
import { type Ahead, left, loadAhead } from "../lobby-ahead";
import { startLobbyControls } from "../lobby-controls";
import { reloadOnReturn } from "../python/handover";
import { DAY, today } from "../shell/days";
import { onCommand, one, visible } from "../shell/dom";
import { notify, phrase, raiseNotice } from "../shell/notices";
import { calm, onSettings, startSettings } from "../shell/settings";
import { onChange } from "./changes";
import { showDays } from "./chart";
import { replayOf } from "./replays";
import {
  cardLink,
  dateOf,
  EVENT_MODE,
  eventLink,
  formatNumber,
  isDay,
  titleOf,
  twistOf,
} from "./schedule";
import { setClaim, shareDay, takeClaim } from "./sharing";
import { compareWithClaim, link, parts, show, showCard } from "./show";
import { type Card, FULL_BAR, medalsFor, nextEvent, Standing } from "./standing";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const config: Ahead = JSON.parse(one("#arcade-config").textContent ?? "");
const sheet = one(".day");
const finish = one<HTMLDialogElement>("#finish");

/** The day that the player or a link chose. Without one, the page shows today. */
let chosen: number | undefined;
const shownDay = (): number => chosen ?? today();

function choose(day: number): void {
  chosen = day === today() ? undefined : day;
  history.replaceState(null, "", cardLink(day));
  render();
}

function nextMedal({ total, size }: Card): string {
  const [medal, needed = 0] = medalsFor(size).find(([, points]) => total < points) ?? [];
  return medal ? phrase(`to-${medal}`, { points: formatNumber(needed - total) }) : "";
}

function showRows({ day, rows }: Card): void {
  parts(sheet, "event").forEach((element, n) => {
    const row = rows[n];
    if (!row) return;
    const { event, points, finished, claim } = row;
    const replay = replayOf(event.game, day, day === today());
    link(element, "play", eventLink(event, day));
    const page = `../${event.folder}/?mode=${EVENT_MODE}&seed=${day}`;
    link(element, "watch", replay ? `${page}#replay=${replay.code}` : page);
    show(element, {
      twist: twistOf(event, day),
      unfinished: points !== undefined && !finished,
      again: finished,
      claim: String(claim ?? ""),
      "has-claim": claim !== undefined,
      watch: !!replay,
    });
  });
}

function showSheet(standing: Standing, card: Card): void {
  const { day, total, claim } = card;
  const [next, counted] = [nextEvent(card), standing.counted(day)];
  const practice = day !== today();
  showCard(sheet, card);
  showRows(card);
  sheet.toggleAttribute("data-complete", !next);
  sheet.style.setProperty("--total", String(Math.min(1, total / (FULL_BAR * card.size))));
  if (next) link(sheet, "next", eventLink(next, day));
  for (const later of parts(sheet, "later")) later.toggleAttribute("disabled", day >= today());
  for (const share of parts(sheet, "share")) share.toggleAttribute("data-primary", !next);
  const words = card.played ? "next-event" : "start-with";
  show(sheet, {
    date: dateOf(day, "short"),
    today: !practice,
    practice,
    counted:
      practice && counted.played ? phrase("counted", { points: formatNumber(counted.total) }) : "",
    "next-medal": nextMedal(card),
    "has-friend": claim !== undefined,
    friend: claim === undefined ? "" : phrase("friend-claims", { claim: formatNumber(claim) }),
    compareWithClaim: claim === undefined || !card.played ? "" : compareWithClaim(total, claim),
    next: !!next,
    "next-words": next ? phrase(words, { name: titleOf(next) }) : "",
    share: card.played,
  });
}

function showFinish(standing: Standing, card: Card): void {
  const { day, total, claim } = card;
  const { best, days, streak } = standing;
  const practised = total !== standing.counted(day).total;
  showCard(finish, card);
  show(finish, {
    date: practised ? phrase("practice-on", { date: dateOf(day) }) : dateOf(day, "long"),
    "next-medal": nextMedal(card),
    record: !practised && days.length > 1 && best?.day === day,
    "streak-words":
      !practised && streak ? phrase("streak-days", { days: formatNumber(streak) }) : "",
    compareWithClaim: claim === undefined ? "" : compareWithClaim(total, claim),
  });
}

function render(): void {
  const standing = new Standing();
  const card = standing.shown(shownDay());
  showSheet(standing, card);
  showDays(one(".days"), standing, card.day);
  if (!finish.open) showFinish(standing, card); // midnight does not change a finish that shows
  void showStandings(card.day, () => left);
  tick();
}

function tick(): void {
  const rest = new Date(DAY - 1 - (Date.now() % DAY));
  show(document, { countdown: rest.toISOString().slice(11, 19) });
}

function followAddress(): void {
  const { hash, search } = location;
  const claimed = takeClaim(hash);
  const asked = Number(/[?&]day=(\d+)/.exec(search)?.[1]);
  if (hash.startsWith("#claim") && claimed === undefined) notify(phrase("bad-claim"));
  choose(claimed ?? (isDay(asked) ? asked : today()));
  if (hash === "#finish" && new Standing().shown(shownDay()).complete) {
    finish.dataset.day = String(shownDay());
    finish.showModal();
    raiseNotice();
  }
}

function focusPrimary(): void {
  const primary = [...parts(sheet, "next"), ...parts(sheet, "share")].find(visible);
  primary?.focus({ preventScroll: true });
}

async function main(): Promise<void> {
  startSettings();
  startLobbyControls();
  followAddress();
  reloadOnReturn();
  onSettings(() => left || render());
  onChange(render, () => left);
  startOutbox(
    () => left || render(),
    () => left,
  );
  setInterval(() => left || tick(), 250);
  addEventListener("hashchange", followAddress);
  onCommand("day", (step) => choose(step ? Math.max(0, shownDay() + Number(step)) : today()));
  onCommand("best-day", () => {
    choose(new Standing().best?.day ?? today());
    scrollTo(0, 0);
  });
  onCommand("share", () => {
    const day = finish.open ? Number(finish.dataset.day) : shownDay();
    void shareDay(new Standing(), day, day === today());
  });
  onCommand("forget-claim", () => {
    setClaim(shownDay(), []);
    render();
    focusPrimary();
  });
  onCommand("close-finish", () => {
    finish.close();
    one(".days").scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
  });
  // The main button has the focus from the start, and its ring shows once a key or a pad is used.
  addEventListener("keydown", () => (document.body.dataset.device = "keys"));
  // Starting Python would make the finish stutter.
  if (finish.open) await new Promise((closed) => finish.addEventListener("close", closed));
  raiseNotice();
  focusPrimary();
  if (!unfit) await loadAhead(config);
}

void main();
