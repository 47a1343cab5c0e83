// The sandboxed frame: runs one project on the ordinary host, and swaps its code as it is edited.
import type { Embedder } from "../../embedder";
import { type Problem, plainProblem, type Setup, type ToFrame } from "../protocol";
import { limitHistoryAndFocus, provideSharing, provideStorage } from "./browser-shims";
import { writePage } from "./document";
import { inlineScript, receive, siteFile, withAddresses } from "./files";
import { connect, sendToPage } from "./port";
import { type Python, type Stage, startPython } from "./python";

const SETTLED_AFTER = 600; // milliseconds without an edit, before the slower work
const RESTING_FRAME = 500; // milliseconds between frames, while the match waits
const TIDY_EVERY = 10; // edits between clean-ups, if the edits never pause

const files = new Map<string, Uint8Array>();
const room: Embedder["room"] = { say: (verb, text) => sendToPage("room", verb, text) };
let setup: Setup;
let python: Python;
let stage: Stage;
let takeFocus: () => void;
/** Runs a frame of the host. There is none before it has started, or after it has failed. */
let refresh: (() => void) | undefined;
let hostSettled = (): void => {};
let shownPage = "";
let fault: Problem | null = null; // the first since the last edit
let running = false;
let unchecked = false;
let edits = 0;
let settling = 0;
let lastTimeline = "";
let restsUntil = 0;

function report(problem: Problem): void {
  if (!fault && !running) sendToPage("problem", problem);
  fault ??= problem;
}

function sendTimeline(): void {
  const timeline = JSON.parse(stage.timeline());
  const told = timeline && { tick: timeline.tick, head: timeline.head, held: stage.held };
  if (JSON.stringify(told) !== lastTimeline) sendToPage("timeline", told);
  lastTimeline = JSON.stringify(told);
}

function hold(held: boolean): void {
  stage.held = held;
  restsUntil = 0;
  sendTimeline();
}

/** Skips most frames while the match is paused, to leave a slow laptop's time to the editor. */
function resting(): boolean {
  const now = performance.now();
  if (now < restsUntil) return true;
  if (setup.editing && stage.waiting) restsUntil = now + RESTING_FRAME;
  return false;
}

/** Call this for each new document, since writing one removes the listeners. */
function listen(): void {
  addEventListener("arcade-error", (event) => {
    refresh = undefined;
    report(plainProblem(String((event as CustomEvent).detail)));
    hostSettled();
  });
  addEventListener("arcade-warning", (event) => {
    sendToPage("problem", plainProblem(String((event as CustomEvent).detail), "", "mistake"));
  });
  addEventListener("focus", () => setTimeout(takeFocus));
  if (!setup.editing) return;
  addEventListener("resize", () => setTimeout(() => (restsUntil = 0)));
  addEventListener("blur", () => JSON.parse(stage.timeline())?.people && hold(true));
  addEventListener("pointerdown", () => hold(false), { capture: true });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) sendToPage("leave");
    } else if (stage.held && !["Control", "Meta"].includes(event.key)) hold(false);
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** Builds the page, and starts a host on it unless one is running on the same page already. */
async function showPage(): Promise<void> {
  type Page = { html: string; assets: Record<string, string> };
  const built = await python.attempt<Page>(() => python.bench.page(setup.relay ?? undefined));
  if (built.problem) return report(built.problem);
  const { html, assets } = built.value as Page;
  if (html === shownPage && refresh) return;
  const named = (name: string): boolean => html.includes(setup.mark + name);
  for (const name of ["three.js", "qr.js", "bungee.woff2"].filter(named)) await siteFile(name);
  const host = await (await siteFile("host.js")).text();
  const contents = new Map(
    Object.entries(assets).map(([name, path]) => [name, files.get(path) as Uint8Array]),
  );
  const hostless = html.replace(
    new RegExp(`<script[^>]*${setup.mark}host\\.js[^>]*></script>`),
    "",
  );
  [shownPage, refresh] = [html, undefined];
  await new Promise<void>((settled) => {
    hostSettled = settled;
    writePage(withAddresses(hostless, setup.mark, contents), host, named("three.js"));
    listen();
    // Such as a page.html without the canvas, on which the host cannot even report.
    addEventListener("error", ({ message }) => {
      if (refresh) return;
      report(plainProblem(message));
      settled();
    });
  });
}

/**
 * The slow work that waits until the edits pause: rebuilding the page, the checks, and freeing old
 * code.
 */
async function afterEdits(withPage: boolean): Promise<void> {
  if (withPage) await showPage();
  if (unchecked) {
    unchecked = false;
    const { value, problem } = await python.attempt<Problem[]>(() => python.bench.check());
    sendToPage("checked", value ?? [plainProblem(problem?.text ?? "", "", "note")]);
  }
  python.bench.tidy();
}

async function run(changes: Map<string, Uint8Array | null>, check: boolean): Promise<void> {
  clearTimeout(settling);
  [fault, running] = [null, true];
  unchecked ||= check;
  for (const [path, content] of changes) {
    if (content) files.set(path, content);
    else files.delete(path);
    python.bench.write(path, content ?? undefined);
  }
  const onlyCode = changes.size > 0 && [...changes.keys()].every((path) => path.endsWith(".py"));
  let pageIsDue = false;
  try {
    const { problem } = await python.attempt(() => python.bench.load());
    if (problem) report(problem);
    else if (refresh && onlyCode) {
      refresh();
      pageIsDue = true;
    } else {
      await showPage();
      refresh?.();
    }
  } catch (error) {
    report(problemFrom(error));
  }
  running = false;
  restsUntil = pageIsDue && stage.waiting ? performance.now() + RESTING_FRAME : 0;
  sendToPage("ran", fault);
  sendTimeline();
  if (++edits % TIDY_EVERY === 0) python.bench.tidy();
  settling = setTimeout(() => enqueue(() => afterEdits(pageIsDue)), SETTLED_AFTER);
}

function problemFrom(error: unknown): Problem {
  const text = error instanceof Error ? error.message : String(error);
  return plainProblem(text, /\.(zip|js|woff2)$/.test(text) ? "Download" : "Crash");
}

let queue: Promise<unknown>;
function enqueue(work: () => unknown): void {
  queue = queue.then(work).catch((error) => sendToPage("problem", problemFrom(error)));
}

async function handle(message: ToFrame): Promise<void> {
  switch (message[0]) {
    case "run":
      return run(message[1], message[2]);
    case "seek":
      fault = null;
      stage.seek(message[1]);
      refresh?.();
      return hold(true);
    case "hold":
      return hold(message[1]);
    case "restart":
      stage.forget_place();
      return hold(false);
    case "room":
      return room.onMessage?.(message[1], message[2]);
    case "stored":
      setup.saves.set(message[1], message[2]);
      dispatchEvent(new StorageEvent("storage", { key: message[1], newValue: message[2] }));
      return;
    case "call": {
      const [, id, module, name, argument] = message;
      const answer = await python.attempt(() => python.bench.call(module, name, argument));
      return sendToPage("answer", id, JSON.stringify(answer));
    }
  }
}

async function main(): Promise<void> {
  setup = await connect((message) =>
    message[0] === "give" ? receive(message[1], message[2]) : enqueue(() => handle(message)),
  );
  for (const [name, file] of setup.files) receive(name, file);
  provideStorage(setup.saves);
  provideSharing();
  takeFocus = limitHistoryAndFocus();
  await inlineScript("synth.js");
  python = await startPython(report);
  stage = python.bench.stage;
  if (setup.replay) python.bench.open_replay(setup.replay);
  if (setup.editing) setInterval(sendTimeline, 200);
  const arcadeEmbedder: Embedder = {
    pyodide: python.pyodide,
    query: setup.query,
    editing: setup.editing,
    room,
    resting,
    boot: (start) => python.bench.boot(start),
    started(frame) {
      if (document.body.dataset.state !== "error") refresh = frame;
      hostSettled();
    },
  };
  Object.assign(window, { arcadeEmbedder, arcadePython: {} }); // the second stops a preload
}

queue = main();
queue.catch((error) => sendToPage("ran", problemFrom(error)));
