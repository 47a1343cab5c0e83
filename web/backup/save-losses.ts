// Lists what the player would lose by replacing a save, as far as is known without running the
// game.
import { today } from "../shell/days";
import { all } from "../shell/dom";
import { phrase } from "../shell/notices";
import { parseStored } from "../shell/storage";

interface Save {
  records?: Record<string, number>;
  progress?: { runs?: Record<string, unknown>; streak?: { last_day: number; days: number } };
}

function streakOf({ progress }: Save): number {
  const { last_day: last = 0, days = 0 } = progress?.streak ?? {};
  return today() - last <= 1 ? days : 0;
}

export function saveLosses(game: HTMLElement, oldText: string, next: Save): string[] {
  const losses: string[] = [];
  const lower = (what: string, now: string | number, then: string | number): void =>
    void losses.push(phrase("lower", { what, now: String(now), later: String(then) }));
  let old: Save = {};
  try {
    old = parseStored(oldText) ?? {};
  } catch {
    // A damaged save has no figures to list, and is kept for Restore like any other.
  }
  for (const mode of all("[data-backup-mode]", game)) {
    const { backupMode: name = "", fastest } = mode.dataset;
    const [now = 0, then = 0] = [old.records?.[name], next.records?.[name]];
    const what = mode.textContent ?? "";
    const time = (ticks: number): string => (ticks ? `${(ticks / 60).toFixed(2)} s` : "–");
    if (fastest === undefined && then < now) lower(what, now, then);
    if (fastest !== undefined && now && (!then || then > now)) lower(what, time(now), time(then));
  }
  if (streakOf(next) < streakOf(old)) lower(phrase("streak-days"), streakOf(old), streakOf(next));
  const runsIn = (save: Save): string[] =>
    Object.values(save.progress?.runs ?? {}).map((run) => JSON.stringify(run));
  const kept = new Set(runsIn(next));
  const count = runsIn(old).filter((run) => !kept.has(run)).length;
  if (count) losses.push(phrase("runs-lost", { count: String(count) }));
  losses.push(phrase("save-replaced"));
  const names = all("[data-backup-earned]", game).map((what) => what.textContent);
  if (names.length && JSON.stringify(old.progress) !== JSON.stringify(next.progress)) {
    losses.push(phrase("earned-replaced", { names: names.join(", ") }));
  }
  return losses;
}
