// Charts of matches: a row for each series, on one scale.
import { h } from "../../shell/elements";
import type { Words } from "../../shell/phrases";
import { say, words } from "../../shell/phrases";
import { OUTCOMES, type Played } from "./matches";

const MOST_COLUMNS = 14;

export interface Row<T> {
  /** The phrase that names it. */
  name: string;
  own: boolean;
  values: T[];
}

const chart = (name: string, title: string | Words, ...parts: HTMLElement[]): HTMLElement =>
  h("section", { class: "chart", "data-chart": name }, h("h3", {}, words(title)), ...parts);

const row = ({ name, own }: Row<unknown>, picture: HTMLElement, figure: HTMLElement | false) =>
  h("div", { "data-row": name, "data-own": own }, words(name), picture, h("b", {}, figure));

export function clock(ticks: number): string {
  const seconds = Math.round(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function median(values: number[]): number {
  const [sorted, middle] = [[...values].sort((a, b) => a - b), (values.length - 1) / 2];
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Each bar is full once it has `seeds` outcomes. */
export function winsChart(rows: Row<Played["outcome"]>[], seeds: number): HTMLElement {
  const bars = rows.map((each) => {
    const counts = OUTCOMES.map((o) => [o, each.values.filter((v) => v === o).length] as const);
    const seen = counts.filter(([, count]) => count);
    const parts = seen.map(([outcome, count]) =>
      h("i", { "data-outcome": outcome, style: `width:${(100 * count) / seeds}%` }),
    );
    const told = seen.map(([outcome, count]) => `${say(`outcome-${outcome}`)} ${count}`).join(", ");
    const bar = h("span", { class: "shares", role: "img", "aria-label": told || "0" }, ...parts);
    const [won, count] = [counts[0]?.[1] ?? 0, each.values.length];
    return row(each, bar, count > 0 && words("won-of", { won, count }));
  });
  const key = OUTCOMES.filter((o) => o === "win" || rows.some((r) => r.values.includes(o))).flatMap(
    (outcome) => [h("i", { "data-outcome": outcome }), words(`outcome-${outcome}`)],
  );
  return chart("wins", "chart-wins", ...bars, h("p", { class: "key" }, ...key));
}

/** A histogram of whole numbers for each row. */
export function spreadChart(
  name: string,
  title: string | Words,
  rows: Row<number>[],
  shown: (value: number) => string = String,
): HTMLElement {
  const all = rows.flatMap(({ values }) => values);
  const [least, most] = all.length ? [Math.min(...all), Math.max(...all)] : [0, 0];
  const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
  const columnOf = (value: number): number => Math.floor((value - least) / width);
  const counts = rows.map(({ values }) =>
    Array.from(
      { length: columnOf(most) + 1 },
      (_, column) => values.filter((value) => columnOf(value) === column).length,
    ),
  );
  const tallest = Math.max(1, ...counts.flat());
  const histograms = rows.map((each, n) => {
    const { values } = each;
    const columns = (counts[n] ?? []).map((count) =>
      h("i", { style: `height:${count && Math.max(5, (100 * count) / tallest)}%` }),
    );
    const ends = { least: shown(Math.min(...values)), most: shown(Math.max(...values)) };
    const told = values.length ? say("spread", ends) : "0";
    const picture = h("span", { class: "columns", role: "img", "aria-label": told }, ...columns);
    return row(
      each,
      picture,
      values.length > 0 && words("median", { value: shown(median(values)) }),
    );
  });
  const ends = [least, most].map((end) => h("span", {}, all.length ? shown(end) : "\u00a0"));
  return chart(name, title, ...histograms, h("p", { class: "axis" }, ...ends));
}
