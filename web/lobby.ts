// The lobby: shows progress, follows arrows and pads, and gets the games ready.
import { isDirection, pollPads } from "./input/gamepads";
import { showTime } from "./kit/times";
import { type Ahead, left, workAhead } from "./lobby-ahead";
import { reloadOnReturn } from "./python/handover";
import { all, one } from "./shell/dom";
import { type Direction, moveFocus } from "./shell/menus";
import { startSettings } from "./shell/settings";
import { gameKey, parseStored, read } from "./shell/storage";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const config: Ahead = JSON.parse(one("#arcade-config").textContent ?? "");

const DAY = 86_400_000; // milliseconds

/** The parts of a save that the lobby shows, none of which can be trusted to be there. */
interface Save {
  records?: Record<string, unknown>;
  progress?: { streak?: { last_day?: unknown; days?: unknown } };
}

function saveOf(game: string): Save | null {
  try {
    return parseStored(read(gameKey(game)) ?? "");
  } catch {
    return null; // no save, or a damaged one, which its game deals with
  }
}

/** Puts a count in the element's last child, and hides the element if there is none. */
function showCount(element: HTMLElement, count: unknown): void {
  element.hidden = !(Number.isInteger(count) && Number(count) > 0);
  if (!element.hidden) element.lastElementChild?.replaceChildren(String(count));
}

function showProgress(): void {
  for (const element of all("[data-record]")) {
    const [game = "", mode = ""] = (element.dataset.record ?? "").split(" ");
    showCount(element, saveOf(game)?.records?.[mode]);
    if (KIT && "fastest" in element.dataset) showTime(element);
  }
  const today = Math.floor(Date.now() / DAY);
  for (const link of all("[data-daily]")) {
    const { last_day: last, days } = saveOf(link.dataset.daily ?? "")?.progress?.streak ?? {};
    const unbroken = typeof last === "number" && today - last <= 1;
    for (const tick of all(".tick > *", link)) tick.hidden = last !== today;
    for (const streak of all(".streak", link)) showCount(streak, unbroken && days);
  }
}

function move(direction: Direction): void {
  if (document.activeElement === document.body) one("[data-primary]").focus();
  else moveFocus(direction, document.body);
}

function followPads(): void {
  if (left) return;
  requestAnimationFrame(followPads);
  pollPads((button, down) => {
    document.body.dataset.device = "pad";
    if (down && isDirection(button)) move(button);
    // On letting go, or the game would find the button held, and start.
    else if (!down && button === "a") (document.activeElement as HTMLElement).click();
  });
}

startSettings();
showProgress();
for (const change of ["pageshow", "storage"]) addEventListener(change, showProgress);
setInterval(() => left || showProgress(), 60_000); // for midnight
addEventListener("gamepadconnected", followPads, { once: true });
addEventListener("keydown", (event) => {
  if (!event.code.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  move(event.code.slice(5).toLowerCase() as Direction);
});
reloadOnReturn();
if (!unfit) void workAhead(config);
