// Runs a project's Python in a worker, inside a hidden sandbox of its own. worker.ts is the other side.
import { say } from "../../shell/phrases";
import { siteFile } from "../downloads";
import { bytesOf, type Files } from "../files";
import { type FromFrame, type Problem, plainProblem } from "../protocol";
import { Sandbox } from "../sandbox";
import { isProblem } from "../validate";

const LONGEST_SILENCE = 30_000; // milliseconds; a slow phone needs this long to zip a playable game

/** The project's code went wrong, or Python could not be started. */
export class Failed extends Error {
  constructor(readonly problem: Problem) {
    super(problem.text);
  }
}

export const problemOf = (error: unknown): Problem =>
  error instanceof Failed ? error.problem : plainProblem((error as Error).message);

export class BackgroundPython {
  private readonly sandbox: Sandbox;
  private readonly ended: Promise<never>;
  private fail: (error: unknown) => void = () => {};
  private onMessage: (message: FromFrame) => void = () => {};

  private constructor(signal?: AbortSignal) {
    this.ended = new Promise((_, reject) => (this.fail = reject));
    this.ended.catch(() => {});
    const listener = {
      onMessage: (message: FromFrame) =>
        message[0] === "problem" ? this.fail(new Failed(message[1])) : this.onMessage(message),
      lost: () => this.fail(new Failed(plainProblem(say("no-answer")))),
    };
    this.sandbox = new Sandbox(listener, "background.js", LONGEST_SILENCE);
    this.sandbox.frame.removeAttribute("data-game");
    this.sandbox.frame.hidden = true;
    signal?.addEventListener("abort", () => this.fail(signal.reason));
  }

  /** Imports the game, lets `use` call it, and ends the worker. Throws `Failed`, or `signal`'s reason. */
  static async with<T>(
    files: Files,
    use: (background: BackgroundPython) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    signal?.throwIfAborted();
    const background = new BackgroundPython(signal);
    try {
      return await Promise.race([
        background.ended,
        background.load(files).then(() => use(background)),
      ]);
    } finally {
      background.sandbox.end();
    }
  }

  /** Gives the builder one of the site's files, under the name that it knows it by. */
  async addPart(part: string, file: string): Promise<void> {
    this.sandbox.send("part", part, await siteFile(file));
  }

  /** As `Runner.call`, one at a time. Check what it answers. */
  async call(module: string, name: string, argument: unknown = null): Promise<unknown> {
    this.sandbox.send("call", 0, module, name, JSON.stringify(argument));
    const [, , json] = await this.next("answer");
    const { value, problem } = JSON.parse(json);
    if (isProblem(problem)) throw new Failed(problem);
    return value;
  }

  private async load(files: Files): Promise<void> {
    const setup = { query: {}, saves: new Map(), replay: "", editing: false, relay: null };
    await this.sandbox.start(document.body, setup);
    this.sandbox.send("run", new Map([...files].map(([path, c]) => [path, bytesOf(c)])), false);
    const [, problem] = await this.next("ran");
    if (problem) throw new Failed(problem);
  }

  private next<K extends FromFrame[0]>(kind: K): Promise<Extract<FromFrame, [K, ...unknown[]]>> {
    return new Promise((heard) => {
      this.onMessage = (message) => message[0] === kind && heard(message as never);
    });
  }
}
