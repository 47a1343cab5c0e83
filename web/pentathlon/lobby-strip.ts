// Today's pentathlon in the lobby.
import { today } from "../shell/days";
import { phrase } from "../shell/notices";
import { eventLink } from "./schedule";
import { link, show, showCard } from "./show";
import { nextEvent, Standing } from "./standing";

export function showStrip(): void {
  const strip = document.querySelector<HTMLElement>(".pentathlon-strip");
  if (!strip) return;
  const standing = new Standing();
  const { streak } = standing;
  const card = standing.counted(today());
  const next = nextEvent(card);
  showCard(strip, card);
  show(strip, {
    score: card.played,
    pitch: !card.played,
    "has-streak": streak > 0,
    streak: String(streak),
    next: !!next,
    "next-words": phrase(card.played ? "next" : "start"),
    done: !next,
  });
  if (next) link(strip, "next", eventLink(next, card.day));
}
