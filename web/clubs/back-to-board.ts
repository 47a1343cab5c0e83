// Closing a replay or a challenge that a board opened leads back to that board.
import { query } from "../address";
import { watch } from "../bindings";
import { whenHistorySettles } from "../shell/pages";
import { inMenus } from "../shell/status";
import { FROM_BOARD } from "./links";

export function returnToBoard(): void {
  if (!(FROM_BOARD in query)) return;
  let [shown, done] = [false, false];
  watch("arcade_replay.stage", (stage) => {
    // A bad replay never leaves the "proving" stage. Stay on this page then, to show its error.
    shown ||= !!stage && stage !== "proving";
    if (stage || !shown || done) return;
    done = true;
    queueMicrotask(() => inMenus() && whenHistorySettles(() => history.back()));
  });
}
