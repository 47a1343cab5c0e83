// Bots test a change. In a project with a bot of its own, it is watched, fought and ranked.
import { h } from "../../shell/elements";
import type { Words } from "../../shell/phrases";
import { label, say, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { Failed, problemOf } from "../background/python";
import { type Comparison, compareBot, compareChange } from "../bots/comparisons";
import { type Mode, modesIn, record, SKILLS, type Skill } from "../bots/matches";
import { BOT, botsMode } from "../bots/project";
import { Report } from "../bots/report";
import { entryButtons } from "../clubs";
import { problemRow } from "../problem-row";
import type { Workbench } from "../workbench";

const ROBOT = "M5 9h14v10H5zM12 9V5M12 4v.1M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2";
const CHART = "M5 20v-8M12 20V5M19 20v-11";
const SWORD = "M20 4h-4l-8 9 3 3 9-8zM6 11l7 7M9 15l-5 5";

function option(value: string, name: string | Words): HTMLOptionElement {
  const element = h("option", { value }, say(name));
  Object.assign(element.dataset, words(name).dataset);
  return element;
}

class BotsPanel {
  readonly element = h("div", { class: "bots" });
  private readonly mode = label(h("select"), "bot-mode");
  private readonly skill = label(h("select", {}, ...SKILLS.map((s) => option(s, s))), "bot-skill");
  private readonly buttons = h("div", { class: "choices" });
  private readonly status = h("div", { role: "status" });
  private readonly report: Report;
  private modes: Mode[] = [];
  private wanted = "";
  private turn = new AbortController();
  private again = (): void => {};

  constructor(private readonly bench: Workbench) {
    this.report = new Report(
      () => this.again(),
      (file, line) => bench.open(file, line),
    );
    this.skill.value = "average";
    this.mode.hidden = true;
    this.mode.onchange = () => (this.wanted = this.mode.value);
    this.element.append(this.status, this.report.brief.element, this.buttons);
  }

  offer(withBot: boolean): void {
    const { project, base } = this.bench;
    const change = (mode: Mode) =>
      compareChange(project.files, base, mode, this.skill.value as Skill);
    const test = button("test-change", () => this.ask(change), ROBOT, withBot ? "" : "primary");
    const own = [
      button("watch-bot", () => this.watch(), "play"),
      button("fight-bot", () => this.attempt((mode, signal) => this.fight(mode, signal)), SWORD),
      button(
        "rank-bot",
        () => this.ask((mode) => compareBot(project.files, mode)),
        CHART,
        "primary",
      ),
      ...entryButtons(project),
    ];
    if (withBot) this.wanted ||= botsMode(project);
    const testing = h("span", { class: "together" }, test, this.skill);
    this.buttons.replaceChildren(
      ...(withBot ? [...own, this.mode, testing] : [testing, this.mode]),
    );
  }

  forgetFault(): void {
    this.status.querySelector("[data-problem]")?.remove();
  }

  watch(): Promise<void> {
    return this.attempt((mode) => this.call("own_bot", "seat", { mode: mode.name, fight: false }));
  }

  /** Returns the chosen one, which at first is the one that the game shows. */
  async listModes(): Promise<Mode | undefined> {
    await this.bench.ran;
    const modes = modesIn(await this.call("trials", "modes"));
    const names = (all: Mode[]): string => JSON.stringify(all.map((m) => [m.name, m.title]));
    if (names(modes) !== names(this.modes))
      this.mode.replaceChildren(...modes.map(({ name, title }) => option(name, title)));
    this.modes = modes;
    const chosen =
      modes.find(({ name }) => name === this.wanted) ?? modes.find((m) => m.showing) ?? modes[0];
    Object.assign(this.mode, { value: chosen?.name ?? "", hidden: modes.length < 2 });
    return chosen;
  }

  private ask(comparison: (mode: Mode) => Comparison): void {
    this.again = () => this.ask(comparison);
    this.bench.runner.send("hold", true); // or the match would go by behind the charts
    void this.attempt(async (mode) => this.report.ask(comparison(mode)));
  }

  /** With one seat, the two take turns on one seed. */
  private async fight({ name: mode, seats }: Mode, signal: AbortSignal): Promise<void> {
    if (seats > 1) await this.call("own_bot", "seat", { mode, fight: true });
    else {
      this.status.replaceChildren(h("p", { class: "empty" }, words("bot-goes-first")));
      const asked = { mode, seed: Math.floor(Math.random() * 1e6), challenge: true };
      const { code } = await record(this.bench.project.files, asked, signal);
      await this.call("own_bot", "challenge", { mode, code });
      this.status.replaceChildren();
    }
    this.bench.focusGame();
  }

  private async call(module: string, name: string, argument?: unknown): Promise<unknown> {
    const { value, problem } = await this.bench.runner.call(module, name, argument);
    if (problem) throw new Failed(problem);
    return value;
  }

  /** The latest press is the one that counts. */
  private async attempt(
    work: (mode: Mode, signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    this.turn.abort();
    this.turn = new AbortController();
    const { signal } = this.turn;
    this.status.replaceChildren();
    try {
      const mode = await this.listModes();
      if (mode && !signal.aborted) await work(mode, signal);
    } catch (error) {
      if (signal.aborted) return;
      // If the code failed to run, show that error, which is more useful than "no modes".
      const first = this.bench.runner.problems.find(({ level }) => level === "error");
      const open = (file: string, line: number): void => this.bench.open(file, line);
      const problem = problemOf(error);
      this.status.replaceChildren(problemRow(problem.file ? problem : (first ?? problem), open));
      this.status.scrollIntoView({ block: "nearest" });
    }
  }
}

export function bots(bench: Workbench): void {
  const { project, dock, runner } = bench;
  const panel = new BotsPanel(bench);
  // A button press reports the error.
  const onShow = (): void => void panel.listModes().catch(() => {});
  let withBot = project.files.has(BOT);
  panel.offer(withBot);
  project.onChange(() => {
    panel.forgetFault();
    if (withBot !== project.files.has(BOT)) panel.offer((withBot = !withBot));
  });
  dock.add({ name: "bots", icon: ROBOT, element: panel.element, onShow });
  // A bot's project opens with the bot playing, and so does each new frame after a crash.
  let watched: unknown;
  runner.on("ran", ([, problem]) => {
    if (!withBot || problem || watched === runner.sandbox) return;
    watched = runner.sandbox;
    dock.show("bots");
    void panel.watch();
  });
}
