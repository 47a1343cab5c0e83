// The two comparisons that bots can run: a change against the original, and the project's bot
// against the built-in ones.
import type { Files } from "../files";
import { clock, type Row, spreadChart, winsChart } from "./charts";
import { type Mode, type Played, SKILLS, type Skill } from "./matches";
import { type Series, seriesOf } from "./trial";

export interface Comparison {
  /** Phrases. */
  title: string;
  about(series: Series[]): string;
  seeds: number;
  series: Series[];
  charts(series: Series[]): HTMLElement[];
}

const seconds = (ticks: number): string => (ticks / 60).toFixed(2);

const rowsOf = <T>(series: Series[], value: (played: Played) => T): Row<T>[] =>
  series.map(({ name, own, played }) => ({ name, own, values: played.map(value) }));

/** A record that is neither a figure nor a time counts wins, and those are charted already. */
function spreads(series: Series[], mode: Mode): HTMLElement[] {
  const hasFigure = series.some(({ played }) => played.some(({ figure }) => figure !== null));
  const figures = rowsOf(series, ({ figure }) => figure ?? 0);
  const lengths = rowsOf(series, ({ ticks }) => ticks);
  const wins = series.map((s) => ({ ...s, played: s.played.filter((p) => p.outcome === "win") }));
  const times = rowsOf(wins, ({ ticks }) => ticks);
  return [
    ...(mode.fastest ? [spreadChart("record", "chart-times", times, seconds)] : []),
    ...(hasFigure ? [spreadChart("record", mode.record, figures)] : []),
    spreadChart("lengths", "chart-lengths", lengths, clock),
  ];
}

const outcomes = (series: Series[]) => rowsOf(series, ({ outcome }) => outcome);

export function compareChange(
  files: Files,
  base: Files | null,
  mode: Mode,
  skill: Skill,
): Comparison {
  const [lineup, seeds] = [{ mode: mode.name, player: skill }, 100];
  return {
    title: "test-change",
    about: (series) => (series.length > 1 ? "test-change-about" : "test-alone-about"),
    seeds,
    series: [
      seriesOf("your-version", true, files, lineup),
      ...(base ? [seriesOf("first-version", false, base, lineup)] : []),
    ],
    charts: (series) => [winsChart(outcomes(series), seeds), ...spreads(series, mode)],
  };
}

/** By the figure, then by whether the match was won, and then by its time if that is the record. */
function compared(own: Played, other: Played, { fastest }: Mode): Played["outcome"] {
  const won = ({ outcome }: Played): number => Number(outcome === "win");
  const sooner = fastest && won(own) ? other.ticks - own.ticks : 0;
  const lead = (own.figure ?? 0) - (other.figure ?? 0) || won(own) - won(other) || sooner;
  return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
}

function outscored([own, ...others]: Series[], mode: Mode): Row<Played["outcome"]>[] {
  return others.map(({ name, played }) => ({
    name: `against-${name}`,
    own: true,
    values: played.flatMap((other, seed) => {
      const ours = own?.played[seed];
      return ours ? [compared(ours, other, mode)] : [];
    }),
  }));
}

export function compareBot(files: Files, mode: Mode): Comparison {
  const [lineup, seeds, meets] = [{ mode: mode.name, player: "own" } as const, 20, mode.seats > 1];
  return {
    title: "rank-title",
    about: () => (meets ? "rank-against-about" : "rank-beside-about"),
    seeds,
    series: meets
      ? SKILLS.map((opponent) =>
          seriesOf(`against-${opponent}`, true, files, { ...lineup, opponent }),
        )
      : [
          seriesOf("your-bot", true, files, lineup),
          ...SKILLS.map((player) => seriesOf(player, false, files, { ...lineup, player })),
        ],
    charts: (series) => [
      winsChart(meets ? outcomes(series) : outscored(series, mode), seeds),
      ...spreads(series, mode),
    ],
  };
}
