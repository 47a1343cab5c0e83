// Tracks the match's state and the open dialogs, and sets the page's `data-state` from them.
import { embedder } from "../embedder";
import type { MatchState } from "../protocol";
import { all, onCommand, one } from "./dom";
import { phrase, raiseNotice } from "./notices";

const dialog = one<HTMLDialogElement>("#arcade-pause");
const question = one<HTMLDialogElement>("#arcade-confirm");
const sharing = one<HTMLDialogElement>("#arcade-share");
const firstPage = one('#arcade-pause [data-page="pause"]');
const listeners: (() => void)[] = [];
let match: MatchState | "error" = "loading";
let guarded = false;
let depth = 0;
let endedAt = -Infinity;
let leftAt = -Infinity;

/** Whether one of the host's dialogs is open: the pause menu, a confirmation or Share. */
export const halted = (): boolean => dialog.open || question.open || sharing.open;
export const asking = (): boolean => question.open;
export const failed = (): boolean => match === "error";
export const inMatch = (): boolean => match === "playing";
/** The game has said that leaving this match would cost something. */
export const guardedMatch = (): boolean => guarded && inMatch() && !online();
export const matchOver = (): boolean => match === "over";
/** A friend is playing too, so nothing here may stop the match. */
export const online = (): boolean => document.body.dataset.source === "online";
export const inMenus = (): boolean => match === "menu";
/** How many of the game's own pages are open. */
export const pageDepth = (): number => depth;
/** The shell's pages that the browser's Back closes. It never resumes a match. */
export const openDialogPages = (): number =>
  Number(question.open) + Number(sharing.open) + Number(dialog.open && firstPage.hidden);

/** Runs after `data-state` or the pause menu's page changed. */
export function onStatus(listener: () => void): void {
  listeners.push(listener);
}

function publish(): void {
  document.body.dataset.state = inMatch() && halted() ? "paused" : match;
  document.body.toggleAttribute("data-halted", halted() || failed());
  raiseNotice();
  for (const listener of listeners) listener();
}

export function setMatchState(state: MatchState, guard: boolean, pages: number): void {
  if (inMatch() && state === "over") endedAt = performance.now();
  match = state;
  guarded = guard;
  depth = pages;
  if (state === "playing" && document.hidden && !online()) pause();
  publish();
}

/** Goes to another page without asking, and stops running frames so that it loads sooner. */
export function replacePage(address: string): void {
  guarded = false;
  leftAt = performance.now();
  location.replace(address);
}

/** Whether another page is loading. This expires, since the player can stop the load. */
export const leaving = (): boolean => performance.now() - leftAt < 3000;

export function openDialog(which: HTMLDialogElement): void {
  if (!which.open) which.showModal();
  publish();
}

export function closeDialog(which: HTMLDialogElement): void {
  which.close();
  publish();
}

export function openPage(page: string): void {
  if (failed()) return;
  for (const section of all("[data-page]", dialog)) section.hidden = section.dataset.page !== page;
  if (!dialog.open) dialog.dataset.opened = page;
  openDialog(dialog);
}

export function pause(): void {
  if (!halted()) openPage("pause");
}

export function resume(): void {
  closeDialog(dialog);
}

/** What a pad's Start does: open the menu, or go back one of the shell's pages. */
export function togglePause(): void {
  const home = dialog.dataset.opened ?? "pause";
  if (sharing.open) closeDialog(sharing);
  else if (question.open) one("#arcade-confirm [data-back]").click();
  else if (!dialog.open) pause();
  else if (one(`#arcade-pause [data-page="${home}"]`).hidden) openPage(home);
  else resume();
}

export function fail(kind: "download" | "crash" | "webgl", error: unknown): void {
  if (failed()) return;
  match = "error";
  const detail = error instanceof Error ? error.message : String(error);
  one("#arcade-error-cause").textContent = phrase(kind);
  one("#arcade-error pre").textContent = detail;
  dialog.close();
  question.close();
  sharing.close();
  one<HTMLDialogElement>("#arcade-error").showModal();
  dispatchEvent(new CustomEvent("arcade-error", { detail }));
  publish();
}

export function startStatus(): void {
  onCommand("pause", pause);
  onCommand("resume", resume);
  onCommand("back", togglePause);
  onCommand("settings", () => openPage("settings"));
  dialog.addEventListener("close", publish);
  new MutationObserver(publish).observe(sharing, { attributeFilter: ["open"] });
  const away = (): void => void (inMatch() && !online() && pause());
  if (!embedder?.editing) addEventListener("blur", away);
  document.addEventListener("visibilitychange", () => document.hidden && away());
  addEventListener("beforeunload", (event) => {
    // Players keep pressing keys just after a match ends, and may hit Ctrl+W by accident.
    if (guarded && (inMatch() || performance.now() - endedAt < 3000)) event.preventDefault();
  });
}
