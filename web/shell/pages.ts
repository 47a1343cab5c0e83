// Going back one menu page, by Esc, a pad's B or the browser's Back.
import { send } from "../input/queue";
import { backButton, textField } from "./menus";
import { failed, halted, inMenus, openDialogPages, pageDepth, togglePause } from "./status";

let travelling = false;

/** A game that keeps its pages itself shows that one is open only by its `data-back` button. */
const openPages = (): number =>
  Math.max(pageDepth(), Number(inMenus() && !halted() && !!backButton()));

/** Whether keys and pad buttons are the game's: not over an open page, nor where one can type. */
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
  if (!halted() && openPages()) goBack();
  else togglePause();
}

/**
 * Call after each frame. Every open page has an entry in the history, made while the press that
 * opened it still counts, since browsers skip entries that a page adds unasked.
 */
export function followPages(): void {
  const wanted = openPages() + openDialogPages();
  if (travelling || wanted === at) return;
  travelling = wanted < at;
  if (travelling) history.go(wanted - at);
  while (at < wanted) history.pushState({ arcadePages: ++at }, "");
}

export function startPages(): void {
  addEventListener("popstate", () => {
    const left = travelling ? 0 : at - entries();
    travelling = false;
    at = entries();
    if (left > 0 && openPages() + openDialogPages()) backOrPause();
  });
}
