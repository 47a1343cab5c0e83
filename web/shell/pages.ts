// Going back one page, by Esc, a pad's B or the browser's Back, and leaving the game.
import { send } from "../input/queue";
import { IN_ADDRESS } from "../replays/open";
import { closest } from "./dom";
import { backButton, textField } from "./menus";
import {
  asking,
  failed,
  guardedMatch,
  halted,
  inMatch,
  inMenus,
  online,
  openDialogPages,
  pageDepth,
  resume,
  togglePause,
} from "./status";

let awaitingPopstate = false;
/** The navigation to run once the game has allowed the player to leave its match. */
let pendingNavigation: (() => void) | undefined;

const replayStage = (): string => document.body.dataset.replay ?? "";
const closeReplay = (): void => send(["replay", "close", ""]);

/** A game that keeps its pages itself shows that one is open only by its `data-back` button. */
const openPages = (): number =>
  Math.max(pageDepth(), Number(inMenus() && !halted() && !!backButton()));

/**
 * Whether keys and pad buttons go to the game. They do not while a page or a text field is open.
 */
export const gameListens = (): boolean => !(halted() || failed() || pageDepth() || textField());

const entries = (): number => history.state?.arcadePages ?? 0;
let at = entries();

/** What a pad's B does. Unlike Esc, it also leaves a match's result. */
export function goBack(): void {
  const button = backButton();
  if (button) button.click();
  else if (pageDepth()) send(["press", "arcade:back", ""]);
}

/** What Esc does. */
export function backOrPause(): void {
  if (!halted() && ["proving", "invited"].includes(replayStage())) closeReplay();
  else if (!halted() && openPages()) goBack();
  else togglePause();
}

/** Leaves the match as Title screen does, with any question that the game asks, and then goes. */
function leaveMatch(go: () => void): void {
  resume();
  send(["press", "leave", ""]);
  pendingNavigation = go;
}

/**
 * Runs `go` once closed pages have left the history, unless another navigation is already waiting.
 */
export function whenHistorySettles(go: () => void): void {
  pendingNavigation ??= go;
}

/** Cancels the waiting navigation, because the player chose to stay. */
export function cancelNavigation(): void {
  pendingNavigation = undefined;
}

/**
 * Call after each frame. Keeps one history entry for each open page, for a replay, and for a match
 * that asks before it is left. They are added right after the press that opened them, since
 * browsers skip entries that a page adds without one.
 */
export function followPages(): void {
  const wanted = openPages() + openDialogPages() + Number(!!replayStage() || guardedMatch());
  if (awaitingPopstate) return;
  if (wanted < at) {
    awaitingPopstate = true;
    history.go(wanted - at);
  } else if (wanted > at) {
    const { href, hash, pathname, search } = location;
    // The entry below a replay is the game's own, so that going back does not open it again.
    if (!at && IN_ADDRESS.test(hash)) history.replaceState(history.state, "", pathname + search);
    while (at < wanted) history.pushState({ arcadePages: ++at }, "", href);
  } else if (pendingNavigation && !asking()) {
    const go = pendingNavigation;
    pendingNavigation = undefined;
    go();
  }
}

export function startPages(): void {
  addEventListener("popstate", () => {
    const followedLink = history.state === null && IN_ADDRESS.test(location.hash);
    const left = awaitingPopstate || followedLink ? 0 : at - entries();
    awaitingPopstate = false;
    at = entries();
    if (left <= 0) return;
    if (openPages() + openDialogPages()) backOrPause();
    else if (replayStage()) {
      resume();
      closeReplay();
    } else if (guardedMatch()) leaveMatch(() => history.back());
  });
  addEventListener("click", (event) => {
    const link = closest(event, "#arcade-pause a[href]") as HTMLAnchorElement | null;
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || newTab || online() || !(inMatch() || replayStage())) return;
    event.preventDefault();
    leaveMatch(() => location.assign(link.href));
  });
}
