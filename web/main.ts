// A game's page: starts the devices, loads Python, and runs the frame loop.
import { correctQuery, query } from "./address";
import { openAudio, startAudio } from "./audio";
import { bind } from "./bindings";
import { startClubs } from "./clubs/ending";
import { startGestures } from "./coach/gestures";
import { startLessons } from "./coach/lessons";
import { offerDebug } from "./debug";
import { embedder } from "./embedder";
import { Frames } from "./frames";
import { gameKeys } from "./input/bound-keys";
import { startClicks } from "./input/clicks";
import { startKeys } from "./input/keys";
import { readPadInput } from "./input/pads";
import { startPointers } from "./input/pointers";
import { startPresses } from "./input/presses";
import { drain, send } from "./input/queue";
import { fetchImages } from "./kit/images";
import { startLayout } from "./layout";
import { startMusic } from "./music/player";
import { startRooms } from "./online/room";
import { canvas, config } from "./page";
import { CanvasPainter } from "./paint/canvas";
import type { Painter } from "./paint/list";
import { contextLost, threePainter } from "./paint/webgl";
import { entered, startEvent } from "./pentathlon/event";
import type { Input } from "./protocol";
import { DownloadError } from "./python/download";
import { bootGame, fetchGame } from "./python/game";
import { reloadOnReturn } from "./python/handover";
import { startList } from "./replays/list";
import { startOpening } from "./replays/open";
import { startViewer } from "./replays/viewer";
import { startConfirm } from "./shell/confirm";
import { all, closest } from "./shell/dom";
import { showEarlyMode } from "./shell/early-mode";
import { startFullscreen } from "./shell/fullscreen";
import { startHints } from "./shell/hints";
import { findMenu } from "./shell/menus";
import { stayOffline } from "./shell/offline";
import { startPages } from "./shell/pages";
import { calm, language, onSettings, settings, startSettings } from "./shell/settings";
import { startSettingsPanel } from "./shell/settings-panel";
import { withStartupLock } from "./shell/startup-lock";
import { fail, halted, inMatch, leaving, online, onStatus, startStatus } from "./shell/status";
import { damaged, gameKey, onStored, read } from "./shell/storage";
import { warmLayout } from "./shell/warm-layout";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const LONGEST_WAIT = 200; // milliseconds that Python's start waits for the title to paint

function startPage(): void {
  startSettings();
  correctQuery();
  showEarlyMode(query.mode);
  startSettingsPanel();
  startStatus();
  startConfirm();
  startPages();
  reloadOnReturn();
  startHints();
  startFullscreen(gameKeys);
  startAudio();
  startMusic();
  startGestures();
  startLessons();
  startKeys();
  startPointers();
  startPresses();
  startLayout();
  startViewer();
  startList();
  startOpening();
  startRooms();
  startEvent();
  startClubs();
  bind();
  findMenu();
  onStatus(findMenu);
  // An ending's panel shows itself after a wait.
  addEventListener("animationend", (event) => closest(event, ".arcade-ending") && findMenu());
  onSettings(() => send(["settings", language(), calm(), settings.options[config.id] ?? {}]));
  const stored = read(gameKey(config.id));
  if (stored !== null) send(["stored", stored]);
  for (const [key, text] of damaged(gameKey(config.id))) send(["damaged", key, text]);
  onStored(gameKey(config.id), (text) => send(["stored", text]));
}

function showProgress(share: number): void {
  for (const bar of all<HTMLProgressElement>(".arcade-loading progress")) bar.value = share;
}

/** The inputs that a screen needs in its `__init__`. Presses stay queued for the first frame. */
function circumstances(): Input[] {
  const inputs = drain();
  const known = (input: Input): boolean =>
    ["layout", "settings", "stored", "damaged", "lessons", "device"].includes(input[0]);
  for (const input of inputs)
    if (["press", "import", "replay", "room"].includes(input[0])) send(input);
  return inputs.filter(known);
}

/** A hidden page is never painted, so the wait has a time limit. */
function titlePainted(): Promise<unknown> {
  return new Promise((go) => {
    new PerformanceObserver(go).observe({ type: "paint", buffered: true });
    setTimeout(go, LONGEST_WAIT);
  });
}

function failedToStart(error: unknown): void {
  fail(error instanceof DownloadError ? "download" : "crash", error);
}

async function main(): Promise<void> {
  // Unpacking and compiling Python, and opening WebGL, would all hold the title up.
  const painted = entered() ? Promise.resolve() : titlePainted(); // an event shows no title
  const downloads = fetchGame(config, painted, showProgress);
  downloads.catch(failedToStart);
  startPage();

  let step: ((elapsed: number) => void) | undefined;
  startClicks(() => step?.(0));
  let last = 0;
  const loop = (now: number): void => {
    requestAnimationFrame(loop);
    if (leaving()) return;
    readPadInput();
    if (embedder?.resting()) return void (last = now);
    const stopped = (halted() && !online()) || contextLost() || document.hidden || !last;
    step?.(stopped ? 0 : Math.max(0, now - last) / 1000);
    last = step ? now : 0;
  };
  requestAnimationFrame(loop);

  let painter: Painter = new CanvasPainter(canvas);
  if (config.three) {
    await painted;
    const three = await threePainter(config.three);
    if (!three) return fail("webgl", "WebGL 2");
    painter = three;
  }
  void painted.then(fetchImages);
  try {
    const python = bootGame(config, await downloads, circumstances);
    const frames = new Frames(python, painter);
    if ("debug" in query) {
      offerDebug(python.debug, () => frames.step(0));
      Object.assign(window, { _pyodide: python.pyodide }); // private: the benchmarks weigh its heap
    }
    step = (elapsed) => frames.step(elapsed);
    step(0);
    setTimeout(openAudio);
    if (!embedder) warmLayout();
    embedder?.started(() => frames.step(0));
  } catch (error) {
    failedToStart(error);
  }
}

if (!unfit) {
  withStartupLock(main)
    .then(() => stayOffline(config.worker, inMatch))
    .catch((error) => fail("download", error));
}
