// While the player chooses, the lobby starts Python and fetches the games.
import { DOUBLE_PRESS, raiseShield, SLIP } from "./input/shield";
import type { InterpreterFiles } from "./protocol";
import { replaceDocument } from "./python/handover";
import { startInterpreter } from "./python/interpreter";
import { closest } from "./shell/dom";
import { stayOffline } from "./shell/offline";

export interface Ahead {
  python: InterpreterFiles;
  /** The games' pages that start with that Python. */
  pages: string[];
  /** What else the games need. */
  files: string[];
  worker: string | null;
}

/** Whether this window has turned into a game's page. */
export let left = false;

export async function loadAhead(ahead: Ahead): Promise<void> {
  const lobby = location.href;
  const whole = (path: string): string => new URL(path, lobby).href;
  const pages = new Map<string, string>();
  const fetched = ahead.pages.map(whole).map(async (url) => {
    const response = await fetch(url);
    const page = await response.text();
    // Ignore a hosting service's welcome page, and a game from another release.
    if (!response.redirected && page.includes(ahead.python.engine.url)) pages.set(url, page);
  });
  const python = startInterpreter(ahead.python);

  // A link whose page is not here yet, or that is opened in a new tab, stays a plain link.
  addEventListener("click", (event) => {
    const link = closest(event, "a[href]") as HTMLAnchorElement | null;
    const page = link && pages.get(link.origin + link.pathname);
    if (!page || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    left = true;
    replaceDocument(link.href, page, python);
    const spot = { x: event.x, y: event.y, radius: SLIP.finger };
    if (event.detail) raiseShield(performance.now() + DOUBLE_PRESS, spot);
  });

  const rest = python.arrived.then(() =>
    Promise.all(
      (left ? [] : ahead.files).map(async (path) =>
        (await fetch(whole(path), { priority: "low" })).blob(),
      ),
    ),
  );
  await Promise.allSettled([...fetched, rest, python.ready]);
  if (!left) await stayOffline(ahead.worker && whole(ahead.worker), () => left);
}
