// Shares a day's points as a few lines for a chat. The link carries the points, as an unchecked
// claim.
import { copy, wasDismissed } from "../clipboard";
import { linkTo } from "../share/link";
import { phrase } from "../shell/notices";
import { changeHistory } from "./history";
import { dateOf, events, formatNumber, isDay, titleOf } from "./schedule";
import { type Card, FULL_BAR, type Standing } from "./standing";

const SQUARES = ["🟥", "🟧", "🟨", "🟩", "🟦", "🟪"];
const MEDAL_SIGNS = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const BAR = 5; // squares

function bar(points: number, square: string): string {
  const filled = Math.min(BAR, Math.round((points / FULL_BAR) * BAR));
  return square.repeat(filled) + "⬜".repeat(BAR - filled);
}

function lines(card: Card, note: string): string[] {
  const sign = card.medal ? `${MEDAL_SIGNS[card.medal]} ` : "";
  return [
    phrase("share-title", { date: dateOf(card.day) }),
    [sign + phrase("share-total", { points: formatNumber(card.total) }), note]
      .filter(Boolean)
      .join(" · "),
    ...card.rows.map(({ event, points }, n) => {
      const squares = bar(points ?? 0, SQUARES[n % SQUARES.length] ?? "");
      return `${squares} ${points === undefined ? "–" : formatNumber(points)} ${titleOf(event)}`;
    }),
  ];
}

export async function shareDay(standing: Standing, day: number, isToday: boolean): Promise<void> {
  const [card, { streak }] = [standing.shown(day), standing];
  const practised = card.total !== standing.counted(day).total;
  const flame = isToday && card.complete && streak > 1 ? `🔥 ${streak}` : "";
  const claim = [day, ...card.rows.map(({ points }) => points ?? "x")].join("-");
  const text = lines(card, practised ? phrase("practice") : flame).join("\n");
  const whole = `${text}\n{page}#claim=${claim}`;
  const url = linkTo(`#claim=${claim}`);
  // One text, since some apps drop the words that come with a link.
  const data = { text: url ? `${text}\n${url}` : text };
  if (!navigator.canShare?.(data)) return copy(whole);
  try {
    await navigator.share(data);
  } catch (error) {
    if (!wasDismissed(error)) await copy(whole);
  }
}

/** Stores the claim in a friend's link, and returns its day. A chat may have added punctuation. */
export function takeClaim(hash: string): number | undefined {
  const [, claim = ""] = /^#claim(?:=|%3D)(\d+(?:-(?:\d{1,6}|x))+)(?!\w)/i.exec(hash) ?? [];
  const [day = -1, ...points] = claim.split("-").map(Number);
  if (!isDay(day) || points.length !== events.length) return undefined;
  setClaim(day, points);
  return day;
}

/** An event with no number has no claim. */
export function setClaim(day: number, points: number[]): void {
  events.forEach(({ game }, n) => {
    changeHistory(game, ({ claims }) => {
      if (Number.isInteger(points[n])) claims[day] = Number(points[n]);
      else delete claims[day];
    });
  });
}
