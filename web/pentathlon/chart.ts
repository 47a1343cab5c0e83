// The player's days at a glance: the streak, the best day, and a bar for each of the last 30.
import { today } from "../shell/days";
import { phrase } from "../shell/notices";
import { dateOf, events, formatNumber } from "./schedule";
import { parts, show } from "./show";
import { FULL_BAR, medalsFor, type Standing } from "./standing";

const DAYS = 30;

export function showDays(root: HTMLElement, standing: Standing, chosen: number): void {
  const { best, streak, days } = standing;
  const first = today() - DAYS + 1;
  const cards = Array.from({ length: DAYS }, (_, n) => standing.counted(first + n));
  const top = Math.max(FULL_BAR * events.length, ...cards.map(({ total }) => total));
  const bars = cards.map(({ day, total, medal, played }) => {
    const bar = document.createElement("i");
    bar.style.setProperty("--share", String(total / top));
    bar.title = `${dateOf(day)}: ${played ? formatNumber(total) : "–"}`;
    bar.dataset.medal = medal ?? "";
    bar.toggleAttribute("data-played", played);
    bar.toggleAttribute("data-chosen", day === chosen);
    return bar;
  });
  for (const chart of parts(root, "bars")) {
    chart.replaceChildren(...bars);
    const played = bars.filter((bar) => bar.hasAttribute("data-played"));
    chart.ariaLabel = played.map(({ title }) => title).join(", ") || phrase("no-days");
  }
  for (const [medal, needed] of medalsFor(events.length)) {
    root.style.setProperty(`--${medal}-at`, String(needed / top));
  }
  show(root, {
    streak: formatNumber(streak),
    completed: formatNumber(days.filter(({ complete }) => complete).length),
    best: best ? formatNumber(best.total) : "–",
    "best-date": best ? dateOf(best.day) : "",
    first: dateOf(first),
  });
}
