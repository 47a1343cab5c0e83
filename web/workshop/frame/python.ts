// Starts Python in the frame, with the workshop's tools. pentarcade/workshop is the other side.
import type { PyodideAPI } from "pyodide";
import { firstFileOf } from "../../python/download";
import { startInterpreter } from "../../python/interpreter";
import type { Runtime } from "../../python/runtime";
import type { Answer, Problem } from "../protocol";
import { addressOf, siteFile } from "./files";
import { sendToPage } from "./port";
import { setTimeLimit, startWatchdog } from "./watchdog";

const HOME = "/home/pyodide"; // on Python's path
const ADDED = "/lib/added"; // as in scripts/slim/_bundle.py
const MOST_LINES = 200; // at a time; a loop can print far more than anyone reads
const LONGEST_LINE = 2000;

/** workshop/stage.py */
export interface Stage extends Runtime {
  held: boolean;
  readonly waiting: boolean;
  timeline(): string;
  seek(tick: number): void;
  forget_place(): void;
}

/** workshop/bench.py */
export interface Bench {
  stage: Stage;
  write(name: string, content?: Uint8Array): void;
  add_part(name: string, content: Uint8Array): void;
  load(): string;
  page(relay?: string): string;
  boot(start: string): Stage;
  open_replay(code: string): void;
  check(): string;
  call(module: string, name: string, argument: string): string;
  add_library(path: string, home: string): void;
  tidy(): void;
}

export interface Python {
  pyodide: PyodideAPI;
  bench: Bench;
  /**
   * Runs `work`. If it needs a standard module that is missing, downloads the whole library and
   * retries.
   */
  attempt<T>(work: () => string): Promise<Answer<T>>;
}

function passOnPrints(pyodide: PyodideAPI): void {
  let lines: string[] = [];
  const flush = (): void => {
    sendToPage("print", lines.slice(-MOST_LINES));
    lines = [];
  };
  const batched = (line: string): void => {
    if (!lines.length) setTimeout(flush, 50);
    if (lines.push(line.slice(0, LONGEST_LINE)) > 2 * MOST_LINES) lines.splice(0, MOST_LINES);
  };
  pyodide.setStdout({ batched });
  pyodide.setStderr({ batched });
  pyodide.setStdin({ error: true });
}

export async function startPython(onProblem: (problem: Problem) => void): Promise<Python> {
  const given = (name: string) => ({ url: addressOf(name), bytes: 0 });
  const [wasm, glue, stdlib, engine] = [
    given("wasm"),
    given("glue"),
    given("stdlib"),
    given("engine"),
  ];
  const pyodide = await startInterpreter({ wasm, glue, stdlib, engine, keptFor: null }).ready;
  const put = async (name: string): Promise<string> => {
    const zip = await (await siteFile(name)).arrayBuffer();
    // The others are nested zips.
    const content = name === "library.zip" ? zip : await firstFileOf(zip);
    pyodide.FS.writeFile(`/${name}`, new Uint8Array(content));
    return `/${name}`;
  };
  const { install } = pyodide.pyimport("_bundle");
  const [modules, tools, parts] = await Promise.all(
    ["modules.zip", "tools.zip", "parts.zip"].map(put),
  );
  install(modules, ADDED);
  install(tools, HOME);
  passOnPrints(pyodide);
  const report = (json: string): void => onProblem(JSON.parse(json));
  const bench: Bench = pyodide
    .pyimport("pentarcade.workshop.bench")
    .start(HOME, parts, modules, setTimeLimit, report);
  startWatchdog(pyodide);

  async function attempt<T>(work: () => string): Promise<Answer<T>> {
    const answer: Answer<T> = JSON.parse(work());
    if (!answer.needsLibrary) return answer;
    bench.add_library(await put("library.zip"), HOME);
    return JSON.parse(work());
  }
  return { pyodide, bench, attempt };
}
