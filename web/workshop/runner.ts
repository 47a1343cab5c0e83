// Keeps a sandbox running the latest files, and knows what is wrong with them.
import { one } from "../shell/dom";
import { say } from "../shell/phrases";
import { language, onSettings, settings } from "../shell/settings";
import { SETTINGS_KEY } from "../shell/storage";
import { config } from "./config";
import { bytesOf, type Content, changesBetween, type Files } from "./files";
import { type Answer, type FromFrame, type Problem, plainProblem, type ToFrame } from "./protocol";
import { Sandbox } from "./sandbox";
import { setState } from "./state";
import { putSave, savesOf } from "./store/database";
import { HangMark } from "./store/hangs";
import { isProblem } from "./validate";

const PASSED_ON = ["debug", "seed", "autoplay", "mode", "seat", "coach"];
const HANGS = ["EndlessLoop", "MemoryError", "Stopped", "Crash"];
const MOST_SAVES = 40;
const LARGEST_SAVES = 5_000_000; // characters, for one game
const MOST_WARNINGS = 20;

type MessageOf<K> = Extract<FromFrame, [K, ...unknown[]]>;

interface Options {
  /** Whose saves the game has: a project's id, or a link's hash. */
  owner: string;
  editing: boolean;
  replay?: string;
  /** The relay's address, if this game is to offer duels. */
  relay?: string | null;
  /** Files that are known to pass the checks. */
  knownGood?: Files | null;
}

/**
 * The part of a file that affects the checks. Numbers are dropped, except for whether a colour's
 * exceed 255.
 */
function checkedPart(path: string, content: Content | null | undefined): string | boolean {
  if (typeof content !== "string" || !/\.(py|html|css)$/.test(path)) return content != null;
  if (!path.endsWith(".py")) return content;
  return content
    .replace(/save_key=\S+/g, "")
    .replace(/\(\d+(, *\d+){2,3}\)/g, (rgb) =>
      rgb.replace(/\d+/g, (number) => (Number(number) > 255 ? "high" : "0")),
    )
    .replace(/(?<![\w#])\d+(\.\d+)?/g, "0");
}

export class Runner {
  /** Errors first. */
  problems: Problem[] = [];
  /** Whether it has hung, and is waiting for the author to press Run. */
  stopped = false;
  sandbox: Sandbox | undefined;

  private wanted: Files = new Map();
  private sent: Files = new Map();
  private checked: Files;
  private fault: Problem | null = null;
  private warnings: Problem[] = [];
  private found: Problem[] = [];
  private saves = new Map<string, string>();
  private inFlight: (() => void) | undefined;
  private queue = Promise.resolve();
  private waiting = 0;
  private calls = 0;
  private wholeFont = false;
  private readonly mark: HangMark;
  private readonly listeners: [kind: string, listener: (message: never) => void][] = [];
  private readonly problemListeners: (() => void)[] = [];
  private readonly answers = new Map<number, (answer: Answer<unknown>) => void>();

  constructor(private readonly options: Options) {
    this.mark = new HangMark(options.owner);
    this.checked = options.knownGood ?? new Map();
    onSettings(() => this.send("stored", SETTINGS_KEY, this.gamesSettings()));
  }

  /** Listens for one kind of message from the frame, which validate.ts has checked. */
  on<K extends FromFrame[0]>(kind: K, listener: (message: MessageOf<K>) => void): void {
    this.listeners.push([kind, listener]);
  }

  onProblems(listener: () => void): void {
    this.problemListeners.push(listener);
  }

  send(...message: ToFrame): void {
    this.sandbox?.send(...message);
  }

  /** Calls `name(bench, argument)` of a module in pentarcade/workshop. Check what it answers. */
  call(module: string, name: string, argument: unknown = null): Promise<Answer<unknown>> {
    if (!this.sandbox) return Promise.resolve({ problem: plainProblem(say("stopped"), "Stopped") });
    this.send("call", ++this.calls, module, name, JSON.stringify(argument));
    return new Promise((answer) => this.answers.set(this.calls, answer));
  }

  /** The first run, unless the project hung last time. */
  async open(files: Files): Promise<void> {
    this.wanted = files;
    if (await this.mark.hungLastTime()) this.stop("hung-last-time");
    else await this.run(files);
  }

  /** Settles when these files, or later ones, have had their first frame or have failed. */
  run(files: Files = this.wanted): Promise<void> {
    [this.wanted, this.stopped] = [files, false];
    const turn = ++this.waiting;
    this.publish(true);
    this.queue = this.queue.then(async () => {
      if (turn !== this.waiting) return; // a later edit has the next turn
      await this.runWanted();
      this.publish(turn !== this.waiting);
    });
    const settled = async (): Promise<void> => {
      for (let last: unknown; last !== this.queue; await last) last = this.queue;
    };
    return settled();
  }

  /** Restarts the game from its title. */
  restart(): Promise<void> {
    this.send("restart");
    return this.run();
  }

  private async runWanted(): Promise<void> {
    this.mark.set("running");
    try {
      if (!this.sandbox) await this.startSandbox();
    } catch (error) {
      this.drop();
      [this.fault, this.stopped] = [plainProblem((error as Error).message), true];
      return;
    }
    const files = this.wanted;
    const changes = [...changesBetween(this.sent, files)];
    const rare = (text: string): boolean =>
      (text.match(/[가-힣]/g) ?? []).some((s) => !config.syllables.includes(s));
    if (
      !this.wholeFont &&
      changes.some(([, content]) => typeof content === "string" && rare(content))
    ) {
      this.wholeFont = true;
      await this.sandbox?.give("all-hangul.woff2");
    }
    const { checked } = this;
    const needsCheck =
      this.options.editing &&
      [...changesBetween(checked, files)].some(
        ([path, content]) => checkedPart(path, content) !== checkedPart(path, checked.get(path)),
      );
    const check = needsCheck || this.found.length > 0;
    [this.sent, this.checked, this.warnings] = [files, files, []];
    if (needsCheck) this.found = [];
    this.send(
      "run",
      new Map(changes.map(([path, c]) => [path, c === null ? c : bytesOf(c)])),
      check,
    );
    if (this.sandbox) await new Promise<void>((ran) => (this.inFlight = ran));
  }

  private async startSandbox(): Promise<void> {
    const sandbox = new Sandbox({
      onMessage: (message) => this.onMessage(message),
      lost: (why) => {
        if (why === "silent") return this.stop("stopped");
        this.drop();
        void this.run();
      },
    });
    [this.sandbox, this.sent, this.wholeFont] = [sandbox, new Map(), false];
    this.saves = await savesOf(this.options.owner).catch(() => this.saves);
    const given = new URLSearchParams(location.search);
    for (const name of ["from", "project"]) given.delete(name);
    const passed = [...given].filter(([name]) => !this.options.editing || PASSED_ON.includes(name));
    await sandbox.start(one("#screen"), {
      query: Object.fromEntries(passed),
      saves: new Map(this.saves).set(SETTINGS_KEY, this.gamesSettings()),
      replay: this.options.replay ?? "",
      editing: this.options.editing,
      relay: this.options.relay ?? null,
    });
    this.options.replay = "";
  }

  /**
   * The game's own settings, with the arcade's language. Volume and motion default to the arcade's.
   */
  private gamesSettings(): string {
    const { volume, music, muted, motion } = settings;
    let own: object = {};
    try {
      own = JSON.parse(this.saves.get(SETTINGS_KEY) ?? "{}");
    } catch {
      // The game wrote it, and may have written anything.
    }
    return JSON.stringify({
      version: 1,
      volume,
      music,
      muted,
      motion,
      ...own,
      ...(language() && { language: language() }),
    });
  }

  private onMessage(message: FromFrame): void {
    if (message[0] === "ran") {
      this.sandbox?.frame.toggleAttribute("data-ran", true);
      this.setFault(message[1]);
      this.inFlight?.();
    } else if (message[0] === "problem") {
      if (message[1].level === "error") this.setFault(message[1]);
      else if (this.warnings.length < MOST_WARNINGS) this.warnings.push(message[1]);
      this.publish();
    } else if (message[0] === "checked") {
      this.found = message[1];
      this.publish();
    } else if (message[0] === "store") this.store(message[1], message[2]);
    else if (message[0] === "answer") this.answer(message[1], message[2]);
    for (const [kind, listener] of this.listeners)
      if (kind === message[0]) listener(message as never);
  }

  private answer(id: number, json: string): void {
    let answer: Answer<unknown> = { problem: plainProblem(say("stopped")) };
    try {
      const { value, problem } = JSON.parse(json);
      answer = isProblem(problem) ? { problem } : { value };
    } catch {
      // Not JSON, so the frame's code has been tampered with.
    }
    this.answers.get(id)?.(answer);
    this.answers.delete(id);
  }

  private store(key: string, text: string | null): void {
    const saves = new Map(this.saves);
    if (text === null) saves.delete(key);
    else saves.set(key, text);
    const size = [...saves.values()].reduce((sum, each) => sum + each.length, 0);
    if (saves.size > MOST_SAVES || size > LARGEST_SAVES) return;
    this.saves = saves;
    putSave(this.options.owner, key, text).catch(() => {}); // the game keeps them for this visit
  }

  private setFault(fault: Problem | null): void {
    this.fault = fault;
    if (fault && HANGS.includes(fault.kind)) this.mark.set("hung");
    // Python's memory never shrinks, and after a crash nothing of it can be used.
    if (fault?.kind === "MemoryError" || fault?.kind === "Crash") {
      this.drop();
      this.stopped = true;
    }
  }

  private stop(why: string): void {
    this.drop();
    this.stopped = true;
    this.setFault(plainProblem(say(why), "Stopped"));
    this.publish(false);
  }

  private drop(): void {
    this.sandbox?.end();
    this.sandbox = undefined;
    this.inFlight?.();
    for (const id of [...this.answers.keys()]) this.answer(id, "");
  }

  private publish(busy = document.body.dataset.workshop === "loading"): void {
    const { fault } = this;
    const others = [...this.found, ...this.warnings].filter(
      (p) => !fault?.file || p.file !== fault.file || p.line !== fault.line,
    );
    this.problems = [...(fault ? [fault] : []), ...others];
    for (const listener of this.problemListeners) listener();
    setState(
      busy ? "loading" : this.problems.some(({ level }) => level === "error") ? "error" : "running",
    );
  }
}
