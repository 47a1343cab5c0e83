// A trial is several series of matches on the same seeds. It runs in workers and can be cancelled.
import { BackgroundPython, problemOf } from "../background/python";
import type { Files } from "../files";
import type { Problem } from "../protocol";
import { type Lineup, modesIn, type Played, play } from "./matches";

export interface Series {
  /** The phrase that names it. */
  name: string;
  /** Whether it is the author's work, and not what that is compared with. */
  own: boolean;
  files: Files;
  lineup: Lineup;
  /** By seed, from 0. */
  played: Played[];
}

const remembered = new WeakMap<Files, Map<string, Played[]>>();

/** Makes a series, reusing any matches that the same files have already played. */
export function seriesOf(name: string, own: boolean, files: Files, lineup: Lineup): Series {
  const [known, key] = [remembered.get(files) ?? new Map(), JSON.stringify([name, lineup])];
  remembered.set(files, known.set(key, known.get(key) ?? []));
  return { name, own, files, lineup, played: known.get(key) };
}

export class Trial {
  state: "playing" | "done" | "cancelled" = "playing";
  problem: Problem | undefined;
  private readonly stop = new AbortController();

  constructor(
    public series: Series[],
    readonly seeds: number,
    private readonly onChange: () => void,
  ) {
    const versions = [...new Set(series.map(({ files }) => files))];
    Promise.all(versions.map((files) => this.playAll(files))).then(
      () => this.end("done"),
      (error) => this.end("cancelled", problemOf(error)),
    );
  }

  get total(): number {
    return this.series.length * this.seeds;
  }

  get done(): number {
    return this.series.reduce((sum, { played }) => sum + played.length, 0);
  }

  cancel(): void {
    this.end("cancelled");
  }

  private end(state: Trial["state"], problem?: Problem): void {
    if (this.state !== "playing") return;
    [this.state, this.problem] = [state, problem];
    this.stop.abort();
    this.onChange();
  }

  /** Each version of the files has a worker, in which its series take turns. */
  private async playAll(files: Files): Promise<void> {
    const due = () => this.series.filter((s) => s.files === files && s.played.length < this.seeds);
    const use = async (background: BackgroundPython): Promise<void> => {
      const modes = modesIn(await background.call("trials", "modes")).map(({ name }) => name);
      // The version that it started from lacks a mode that the author added.
      this.series = this.series.filter(
        (each) => each.files !== files || each.own || modes.includes(each.lineup.mode),
      );
      while (due().length) {
        for (const { lineup, played } of due()) {
          played.push(await play(background, lineup, played.length));
          this.onChange();
        }
      }
    };
    if (due().length) await BackgroundPython.with(files, use, this.stop.signal);
  }
}
