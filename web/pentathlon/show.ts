// Fills in the pentathlon's markup, whose parts are named by `data-part`.
import { all } from "../shell/dom";
import { phrase } from "../shell/notices";
import { formatNumber, titleOf } from "./schedule";
import { type Card, FULL_BAR } from "./standing";

export const parts = (root: ParentNode, name: string): HTMLElement[] =>
  all(`[data-part="${name}"]`, root);

/** A string is a part's text, and an empty one hides it. A boolean only shows or hides it. */
export function show(root: ParentNode, values: Record<string, string | boolean>): void {
  for (const [name, value] of Object.entries(values)) {
    for (const part of parts(root, name)) {
      part.hidden = !value;
      if (typeof value === "string" && part.textContent !== value) part.textContent = value;
    }
  }
}

export function link(root: ParentNode, name: string, address: string): void {
  for (const part of parts(root, name)) part.setAttribute("href", address);
}

/** The total, the medal, and in each `event` part its points. */
export function showCard(root: HTMLElement, card: Card): void {
  root.dataset.medal = card.medal ?? "";
  show(root, { total: formatNumber(card.total), medal: card.medal ? phrase(card.medal) : "" });
  parts(root, "event").forEach((element, n) => {
    const row = card.rows[n];
    if (!row) return;
    element.toggleAttribute("data-finished", row.finished);
    element.style.setProperty("--share", String(Math.min(1, (row.points ?? 0) / FULL_BAR)));
    element.style.setProperty("--claim", String(Math.min(1, (row.claim ?? 0) / FULL_BAR)));
    show(element, {
      name: titleOf(row.event),
      points: String(row.points ?? ""),
      unplayed: row.points === undefined,
    });
  });
}

/** How the player's points stand against a friend's claim. */
export function compareWithClaim(own: number, claim: number): string {
  const words = own > claim ? "ahead" : own < claim ? "behind" : "level";
  return phrase(words, { points: formatNumber(Math.abs(own - claim)), claim: formatNumber(claim) });
}
