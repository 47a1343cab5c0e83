// The page's `data-state`, and the two dialogs that decide it with the game: pause and failure.
import type { MatchState } from "../protocol";
import { all, onCommand, one } from "./dom";
import { phrase } from "./notices";

const dialog = one<HTMLDialogElement>("#arcade-pause");
const listeners: (() => void)[] = [];
let match: MatchState | "loading" | "error" = "loading";
let guarded = false;
let endedAt = -Infinity;

export const halted = (): boolean => dialog.open;
export const failed = (): boolean => match === "error";
export const inMatch = (): boolean => match === "playing";

/** Runs after `data-state` or the pause menu's page changed. */
export function onStatus(listener: () => void): void {
  listeners.push(listener);
}

function publish(): void {
  document.body.dataset.state = inMatch() && dialog.open ? "paused" : match;
  document.body.toggleAttribute("data-halted", dialog.open || failed());
  for (const listener of listeners) listener();
}

export function setMatchState(state: MatchState, guard: boolean): void {
  if (inMatch() && state === "over") endedAt = performance.now();
  match = state;
  guarded = guard;
  if (state === "playing" && document.hidden) pause();
  publish();
}

function open(page: string): void {
  if (failed()) return;
  for (const section of all("[data-page]", dialog)) section.hidden = section.dataset.page !== page;
  if (!dialog.open) {
    dialog.dataset.opened = page;
    dialog.showModal();
  }
  publish();
}

export function pause(): void {
  if (!dialog.open) open("pause");
}

export function resume(): void {
  dialog.close();
  document.body.append(one("#arcade-notice"));
  publish();
}

/** What Esc and a pad's Start do: open the menu, or go back one page. */
export function togglePause(): void {
  const home = dialog.dataset.opened ?? "pause";
  if (!dialog.open) pause();
  else if (one(`[data-page="${home}"]`).hidden) open(home);
  else resume();
}

export function fail(kind: "download" | "crash" | "webgl", error: unknown): void {
  if (failed()) return;
  match = "error";
  const detail = error instanceof Error ? error.message : String(error);
  one("#arcade-error-cause").textContent = phrase(kind);
  one("#arcade-error pre").textContent = detail;
  dialog.close();
  one<HTMLDialogElement>("#arcade-error").showModal();
  dispatchEvent(new CustomEvent("arcade-error", { detail }));
  publish();
}

export function startStatus(): void {
  onCommand("pause", pause);
  onCommand("resume", resume);
  onCommand("back", togglePause);
  onCommand("settings", () => open("settings"));
  dialog.addEventListener("close", publish);
  const away = (): void => void (inMatch() && pause());
  addEventListener("blur", away);
  document.addEventListener("visibilitychange", () => document.hidden && away());
  addEventListener("beforeunload", (event) => {
    // Hands stay on the keys for a moment after the last blow.
    if (guarded && (inMatch() || performance.now() - endedAt < 3000)) event.preventDefault();
  });
}
