// An open project's screen: its files, its code and its game. Panels are plugged into this.
import { all, one } from "../shell/dom";
import { h } from "../shell/elements";
import { words } from "../shell/phrases";
import { BOT } from "./bots/project";
import { config, type Start } from "./config";
import { CodeEditor } from "./editor/code";
import { type Files, MAIN } from "./files";
import { Runner } from "./runner";
import type { Project } from "./store/project";
import { Tabs } from "./tabs";

const AFTER_TYPING = 450; // milliseconds, before what was typed is run

/** Returns an element to show in place of the code editor, or undefined for other kinds of file. */
type Viewer = (path: string) => HTMLElement | undefined;
export type Pane = "files" | "code" | "game";

export class Workbench {
  readonly runner: Runner;
  readonly editor: CodeEditor;
  /** Beside the code. */
  readonly side = new Tabs(one("#side"));
  /** Under the game. */
  readonly dock = new Tabs(one("#dock"));
  readonly viewers: Viewer[] = [];
  /** What it is a copy of, if this site has that. */
  readonly start: Start | undefined;
  /** The file that shows. */
  path = "";
  /** Settles when the last change has had its first frame, or has failed. */
  ran: Promise<void> = Promise.resolve();

  private readonly openListeners: (() => void)[] = [];
  private typing = false;
  private edits = 0;

  /**
   * `base` has the files that the project started from, or null if they could not be downloaded.
   */
  constructor(
    readonly project: Project,
    readonly base: Files | null,
  ) {
    this.start = config.starts.find(({ name }) => name === project.start);
    this.runner = new Runner({ owner: project.id, editing: true, knownGood: base });
    this.editor = new CodeEditor(project, (typing) => (this.typing = typing));
    project.onChange((changes) => {
      if (changes.size) this.ran = this.runOnceStored(this.typing ? AFTER_TYPING : 0);
      this.typing = false;
      if (!project.files.has(this.path)) this.show(this.firstFile());
    });
  }

  /** Once every panel has been added. */
  begin(): void {
    const { project, start } = this;
    const last = history.state?.path;
    const path =
      [last, BOT, start?.file].find((each) => project.files.has(each)) ?? this.firstFile();
    const lines = (project.text(path) ?? "").split("\n");
    this.show(
      path,
      start && path === start.file ? lines.findIndex((line) => line.includes(start.at)) + 1 : 0,
    );
    this.ran = this.runner.open(project.files);
  }

  /** Goes to a file, and with a line puts the cursor there. */
  open(path: string, line?: number, from?: number, to?: number): void {
    if (!this.project.files.has(path)) return;
    this.showPane("code");
    this.show(path, line, from, to);
    if (line) this.editor.view.focus();
  }

  onOpen(listener: () => void): void {
    this.openListeners.push(listener);
  }

  /** On a narrow screen, one shows at a time. */
  showPane(pane: Pane): void {
    document.body.dataset.pane = pane;
    for (const each of all("#panes button")) each.ariaPressed = String(each.dataset.value === pane);
  }

  focusGame(): void {
    this.showPane("game");
    this.runner.sandbox?.frame.focus();
    this.runner.send("hold", false);
  }

  private show(path: string, line?: number, from?: number, to?: number): void {
    this.path = path;
    const isText = this.project.text(path) !== undefined;
    const own = line
      ? undefined
      : this.viewers.reduce<HTMLElement | undefined>(
          (found, view) => found ?? view(path),
          undefined,
        );
    const element =
      own ?? (isText ? this.editor.view.dom : h("p", { class: "empty" }, words("not-text")));
    if (!element.isConnected) one("#sheet").replaceChildren(element);
    if (element === this.editor.view.dom) this.editor.show(path, line, from, to);
    one("#path").textContent = path;
    if (history.state?.path !== path) history.replaceState({ path }, "");
    for (const listener of this.openListeners) listener();
  }

  private firstFile(): string {
    return this.project.files.has(MAIN) ? MAIN : ([...this.project.files.keys()][0] ?? "");
  }

  private async runOnceStored(wait: number): Promise<void> {
    const edit = ++this.edits;
    await Promise.all([this.project.stored, wait && new Promise((go) => setTimeout(go, wait))]);
    return edit === this.edits ? this.runner.run(this.project.files) : this.ran;
  }
}
