// The lobby: shows progress, follows arrows and pads, and gets the games ready.
import { startBackup } from "./backup/dialog";
import { startOutbox } from "./clubs/outbox";
import { showTime } from "./kit/times";
import { type Ahead, left, loadAhead } from "./lobby-ahead";
import { startLobbyControls } from "./lobby-controls";
import { onChange } from "./pentathlon/changes";
import { showStrip } from "./pentathlon/lobby-strip";
import { reloadOnReturn } from "./python/handover";
import { today } from "./shell/days";
import { all, one } from "./shell/dom";
import { onSettings, startSettings } from "./shell/settings";
import { gameKey, parseStored, read } from "./shell/storage";

/** Whether the page has already said why no game can run here. */
declare const unfit: boolean;

const config: Ahead = JSON.parse(one("#arcade-config").textContent ?? "");

const SHORTEST_OLD_TIME = 30; // ticks; docs/saves.md says why

/** The parts of a save that the lobby shows, none of which can be trusted to be there. */
interface Save {
  records?: Record<string, unknown>;
  record_kinds?: Record<string, unknown>;
  other_records?: Record<string, Record<string, unknown> | undefined>;
  progress?: {
    streak?: { last_day?: unknown; days?: unknown };
    runs?: Record<string, { seed?: unknown } | undefined>;
  };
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

/**
 * Returns the record only if it is of the mode's present kind, which an update may have changed.
 */
function recordOf(save: Save | null, mode: string, kind: string): unknown {
  const figure = save?.records?.[mode];
  const unnamed = kind === "time" && Number(figure) < SHORTEST_OLD_TIME ? "score" : kind;
  const fits = (save?.record_kinds?.[mode] ?? unnamed) === kind;
  return (fits ? figure : undefined) ?? save?.other_records?.[mode]?.[kind];
}

/** Turns a card's Play into Continue, for the run that saved last. */
function showWaitingRun(card: HTMLElement): void {
  const modes = all("[data-runs]", card.parentElement ?? card);
  const runs = Object.entries(saveOf(card.dataset.game ?? "")?.progress?.runs ?? {});
  const waiting = runs
    .map(([key, run]) => {
      // A save that its game has yet to migrate may name its runs in another way.
      const mode = modes.find(
        (each) => modes.length === 1 || each.dataset.runs === key.split(" ")[0],
      );
      const lapsed =
        mode?.hasAttribute("data-lapses") && ![today(), today() - 1].includes(Number(run?.seed));
      return lapsed ? undefined : mode;
    })
    .filter(Boolean)
    .at(-1);
  for (const mode of modes) mode.ariaCurrent = mode === waiting ? "true" : null;
  for (const label of all("[data-fresh]", card)) label.hidden = Boolean(waiting);
  for (const label of all("[data-waiting]", card)) label.hidden = !waiting;
}

function showProgress(): void {
  showStrip();
  for (const element of all("[data-record]")) {
    const [game = "", mode = ""] = (element.dataset.record ?? "").split(" ");
    const record = recordOf(saveOf(game), mode, element.dataset.kind ?? "");
    showCount(element, record);
    if (element.dataset.kind === "time") showTime(element);
    for (const victory of all("[data-victory-at]", element.parentElement ?? element)) {
      victory.hidden = record !== Number(victory.dataset.victoryAt);
      element.hidden ||= !victory.hidden;
    }
  }
  for (const card of all("[data-game]")) showWaitingRun(card);
  for (const link of all("[data-daily]")) {
    const { last_day: last, days } = saveOf(link.dataset.daily ?? "")?.progress?.streak ?? {};
    const unbroken = typeof last === "number" && today() - last <= 1;
    for (const tick of all(".tick > *", link)) tick.hidden = last !== today();
    for (const streak of all(".streak", link)) showCount(streak, unbroken && days);
  }
}

startSettings();
startBackup(showProgress);
onSettings(() => left || showProgress());
onChange(showProgress, () => left);
startOutbox(undefined, () => left);
startLobbyControls();
reloadOnReturn();
if (!unfit) void loadAhead(config);
