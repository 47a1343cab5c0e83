// Shows a trial: its progress under the game, and its charts in a dialog.
import { h } from "../../shell/elements";
import { label, words } from "../../shell/phrases";
import { button, dialog } from "../../shell/widgets";
import { problemRow } from "../problem-row";
import type { Comparison } from "./comparisons";
import { Trial } from "./trial";

/** A progress bar, and one button that first cancels and then does `after`, so it keeps the focus. */
class ProgressRow {
  private readonly bar = label(h("progress"), "matches-progress");
  private readonly count = h("span");
  private readonly action = button("cancel-matches", () => this.press());
  private trial: Trial | undefined;
  readonly element = h("div", { class: "choices progress-row" }, this.bar, this.count, this.action);

  constructor(private readonly after: [phrase: string, act: () => unknown]) {}

  show(trial: Trial): void {
    const { state, done, total } = trial;
    const changed = this.trial !== trial || this.element.dataset.trial !== state;
    [this.trial, this.element.dataset.trial] = [trial, state];
    Object.assign(this.bar, { max: total, value: done });
    const phrase = state === "cancelled" ? "matches-cancelled" : "matches-played";
    this.count.replaceChildren(words(phrase, { done, count: total }));
    if (changed)
      this.action.replaceChildren(words(state === "playing" ? "cancel-matches" : this.after[0]));
  }

  private press(): void {
    if (this.trial?.state === "playing") this.trial.cancel();
    else this.after[1]();
  }
}

export class Report {
  /** For the panel. The matches go on while the dialog is closed. */
  readonly brief = new ProgressRow(["see-results", () => this.open()]);
  private readonly progress: ProgressRow;
  private readonly about = h("p");
  private readonly charts = h("div", { class: "charts" });
  private readonly fault = h("div", { role: "alert" });
  private box: HTMLDialogElement | undefined;
  private shown: [Comparison, Trial] | undefined;

  constructor(
    again: () => unknown,
    private readonly goTo: (file: string, line: number) => void,
  ) {
    this.progress = new ProgressRow(["test-again", again]);
    this.brief.element.hidden = true;
  }

  ask(comparison: Comparison): void {
    this.shown?.[1].cancel();
    this.shown = [comparison, new Trial(comparison.series, comparison.seeds, () => this.draw())];
    this.brief.element.hidden = false;
    if (this.box?.open) this.draw();
    else this.open();
  }

  private open(): void {
    if (!this.shown) return;
    const parts = [this.about, this.progress.element, this.fault, this.charts];
    this.box = dialog(this.shown[0].title, ...parts);
    this.box.className = "trial";
    this.draw();
  }

  private draw(): void {
    if (!this.shown) return;
    const [comparison, trial] = this.shown;
    this.brief.show(trial);
    if (!this.box?.open) return;
    const goTo = (file: string, line: number): void => {
      this.box?.close();
      this.goTo(file, line);
    };
    this.progress.show(trial);
    this.about.replaceChildren(words(comparison.about(trial.series), { count: trial.seeds }));
    this.fault.replaceChildren(...(trial.problem ? [problemRow(trial.problem, goTo)] : []));
    this.charts.replaceChildren(...comparison.charts(trial.series));
  }
}
