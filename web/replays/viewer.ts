// The viewer's bar, and the Watch and Share buttons of an end screen.
import { watch } from "../bindings";
import { send } from "../input/queue";
import { all, closest, onCommand, one } from "../shell/dom";
import { currentMenu, onMenu } from "../shell/menus";
import { halted, matchOver, onStatus } from "../shell/status";
import { forgetAddress } from "./open";

const SKIP = 300; // ticks
const KEYS: Record<string, [verb: string, value: number | ""]> = {
  KeyK: ["toggle", ""],
  KeyJ: ["skip", -SKIP],
  KeyL: ["skip", SKIP],
  Comma: ["step", -1],
  Period: ["step", 1],
  Minus: ["speed", -1],
  Equal: ["speed", 1],
  Home: ["seek", 0],
};

const timeline = one<HTMLInputElement>(".arcade-strip input[data-seek]");
const fallbackButtons = one("#arcade-spare-replay");
const pageHasButtons = all("main .arcade-replay").length > 0;
let stage: unknown;

/** A mark on the timeline, at this fraction of its length. */
function mark(share: number): HTMLElement {
  const element = document.createElement("i");
  element.style.left = `${share * 100}%`;
  return element;
}

function showStage(now: unknown): void {
  if (stage && !now) forgetAddress();
  stage = now;
  document.body.dataset.replay = String(now ?? "");
  one("main").inert = !!now && now !== "challenged";
}

/** A page that has no `arcade.replay()` gets the buttons under its end screen all the same. */
function placeFallbackButtons(): void {
  if (halted()) return;
  const menu = currentMenu();
  fallbackButtons.hidden = pageHasButtons || !matchOver() || stage === "watching";
  const parent = menu?.closest("main") ? menu : document.body;
  if (!fallbackButtons.hidden && fallbackButtons.parentElement !== parent)
    parent.append(fallbackButtons);
}

function keyDown(event: KeyboardEvent): void {
  if (stage !== "watching" || halted() || event.ctrlKey || event.metaKey || event.altKey) return;
  const onButton = closest(event, "button");
  const [verb, value] = KEYS[event.code === "Space" && !onButton ? "KeyK" : event.code] ?? [];
  if (verb === undefined || (event.repeat && verb === "toggle")) return;
  event.preventDefault();
  send(["replay", verb, String(value)]);
}

export function startViewer(): void {
  onCommand("replay", (words) => {
    const [verb = "", value = ""] = words.split(" ");
    send(["replay", verb, value]);
  });
  timeline.addEventListener("input", () => send(["replay", "seek", timeline.value]));
  watch("arcade_replay.stage", showStage);
  watch("arcade_replay.end", (end) => (timeline.max = String(end ?? 0)));
  watch("arcade_tick", (tick) => {
    timeline.style.setProperty("--share", String(Number(tick) / Number(timeline.max) || 0));
    if (!timeline.matches(":active")) timeline.value = String(tick ?? 0);
  });
  watch("arcade_marks", (marks) => {
    one("#arcade-marks").replaceChildren(...((marks ?? []) as number[]).map(mark));
  });
  addEventListener("keydown", keyDown);
  onStatus(placeFallbackButtons);
  onMenu(placeFallbackButtons);
}
