// A game's page: starts the devices, loads Python, and runs the frame loop.

import { mendQuery, query } from "./address";
import { startAudio } from "./audio";
import { bind } from "./bindings";
import { startGestures } from "./coach/gestures";
import { startLessons } from "./coach/lessons";
import { offerDebug } from "./debug";
import { watchArrivals } from "./input/arrivals";
import { gameKeys } from "./input/bound-keys";
import { startClicks, watchClickedSpot } from "./input/clicks";
import { startKeys } from "./input/keys";
import { readPadInput } from "./input/pads";
import { startPointers } from "./input/pointers";
import { startPresses } from "./input/presses";
import { drain, send } from "./input/queue";
import { fetchImages } from "./kit/images";
import { measure, size, startLayout } from "./layout";
import { names, obey } from "./messages";
import { startMusic } from "./music/player";
import { startRooms } from "./online/room";
import { canvas, config } from "./page";
import { CanvasPainter } from "./paint/canvas";
import type { Painter } from "./paint/list";
import { contextLost, threePainter } from "./paint/webgl";
import type { Input } from "./protocol";
import { DownloadError } from "./python/download";
import { bootGame, fetchGame } from "./python/game";
import { reloadOnReturn } from "./python/handover";
import type { Python } from "./python/runtime";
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
import { followPages, startPages } from "./shell/pages";
import { withRightOfWay } from "./shell/right-of-way";
import { calm, onSettings, settings, startSettings } from "./shell/settings";
import { startSettingsPanel } from "./shell/settings-panel";
import { fail, failed, halted, inMatch, online, onStatus, startStatus } from "./shell/status";
import { gameKey, onStored, read } from "./shell/storage";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const LONGEST_WAIT = 200; // milliseconds that Python's start gives way to the title

function startPage(): void {
  startSettings();
  mendQuery();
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
  bind();
  findMenu();
  onStatus(findMenu);
  // An ending's panel shows itself after a wait.
  addEventListener("animationend", (event) => closest(event, ".arcade-ending") && findMenu());
  onSettings(() =>
    send(["settings", settings.language, calm(), settings.options[config.id] ?? {}]),
  );
  const stored = read(gameKey(config.id));
  if (stored !== null) send(["stored", stored]);
  onStored(gameKey(config.id), (text) => send(["stored", text]));
}

function showProgress(share: number): void {
  for (const bar of all<HTMLProgressElement>(".arcade-loading progress")) bar.value = share;
}

function run(python: Python, painter: Painter): (elapsed: number) => void {
  return (elapsed) => {
    if (failed()) return;
    try {
      if (devicePixelRatio !== size.density) measure();
      const [list, messages] = python.frame(elapsed, drain());
      for (const message of messages) obey(message, painter);
      painter.paint(list, names, size);
      followPages();
      watchArrivals();
      watchClickedSpot();
    } catch (error) {
      fail("crash", error);
    }
  };
}

/** What a screen may rely on from its `__init__`. Presses stay queued for the first frame. */
function circumstances(): Input[] {
  const inputs = drain();
  const known = (input: Input): boolean =>
    ["layout", "settings", "stored", "lessons", "device"].includes(input[0]);
  for (const input of inputs)
    if (["press", "import", "replay", "room"].includes(input[0])) send(input);
  return inputs.filter(known);
}

/** A page that is out of sight is never painted, so the wait is bounded. */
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
  const painted = titlePainted();
  const downloads = fetchGame(config, painted, showProgress);
  downloads.catch(failedToStart);
  startPage();

  let step: ((elapsed: number) => void) | undefined;
  startClicks(() => step?.(0));
  let last = 0;
  const loop = (now: number): void => {
    requestAnimationFrame(loop);
    readPadInput();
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
  if (KIT) void painted.then(fetchImages);
  try {
    const python = bootGame(config, await downloads, circumstances);
    const ready = run(python, painter);
    if ("debug" in query) {
      offerDebug(python.debug, () => ready(0));
      Object.assign(window, { _pyodide: python.pyodide }); // private: the benchmarks weigh its heap
    }
    step = ready;
    step(0);
  } catch (error) {
    failedToStart(error);
  }
}

if (!unfit) {
  withRightOfWay(main)
    .then(() => stayOffline(config.worker, inMatch))
    .catch((error) => fail("download", error));
}
