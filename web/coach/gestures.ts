// Shows the gesture that the coach asks for, as the device in use would make it.
// builder/templates/arcade/coach.html holds the pieces, and coach.css moves them.
import { keyName, keysOf } from "../input/bound-keys";
import { canvas, config } from "../page";
import type { Gesture, Place, Point } from "../protocol";
import { all, one, visible } from "../shell/dom";

const ARROWS = ["up", "right", "down", "left"];
const SWEEP = 44; // CSS pixels that a thumb is shown to push a stick
const MARGIN = 8;

const stage = one("#arcade-coach");
const [hand, caps] = [one("#arcade-coach .arcade-hand"), one("#arcade-coach .arcade-caps")];

/** A place's position in the window, or an empty list if its element is hidden. */
function find(place: Place, attribute = "data-locate"): Point[] {
  if (typeof place !== "string") {
    const { x, y } = canvas.getBoundingClientRect();
    return [[x + place[0], y + place[1]]];
  }
  const element = all(`[${attribute}="${CSS.escape(place)}"]`).find(visible);
  const box = element?.getBoundingClientRect();
  return box ? [[box.x + box.width / 2, box.y + box.height / 2]] : [];
}

/** The path of a finger over the on-screen stick or buttons, if the page has them. */
function onScreenControls({ stick, actions }: Gesture): Point[] {
  const [centre] = stick ? find(stick, "data-stick") : [];
  if (!centre) return actions.flatMap((action) => find(action, "data-hold")).slice(-1);
  const [x, y] = centre;
  return [centre, [x + (stick === "left" ? SWEEP : -SWEEP), y - SWEEP / 2]];
}

function trace(path: Point[]): void {
  // CSS cannot position anything along a path of zero length.
  const outline = `M${path.join("L")}${path.length > 1 ? "" : "h0.1"}`;
  for (const line of all(".arcade-trail path", stage)) line.setAttribute("d", outline);
  hand.style.offsetPath = `path("${outline}")`;
  stage.style.setProperty("--pace", `${Math.min(3, 1.1 + 0.3 * path.length)}s`);
  stage.dataset.gesture = path.length > 1 ? "drag" : "tap";
}

function cap(name: string): HTMLElement {
  const element = document.createElement("kbd");
  const turn = ARROWS.indexOf(name.toLowerCase());
  if (turn < 0) element.textContent = name;
  else element.style.setProperty("--arrow", `${turn * 90}deg`);
  element.classList.toggle("arcade-arrow", turn >= 0);
  return element;
}

function press(kind: string, names: string[], at: Place | undefined): void {
  if (caps.dataset.names !== String([kind, names])) caps.replaceChildren(...names.map(cap));
  caps.dataset.names = String([kind, names]);
  stage.dataset.gesture = kind;
  const [x, y] = (at ? find(at)[0] : undefined) ?? [innerWidth / 2, innerHeight * 0.75];
  const { offsetWidth: width, offsetHeight: height } = caps;
  const within = (start: number, room: number): number =>
    Math.max(MARGIN, Math.min(start, room - MARGIN));
  const left = within(x - width / 2, innerWidth - width);
  caps.style.translate = `${left}px ${within(y - height - MARGIN, innerHeight - height)}px`;
}

function show(gesture: Gesture): void {
  const { device } = document.body.dataset;
  const { actions, stick } = gesture;
  const path = gesture.path.flatMap((place) => find(place));
  const at = gesture.at ?? gesture.path[0];
  const thumb = device === "touch" ? onScreenControls(gesture) : [];
  const keys = actions.flatMap((action) => keysOf(action).slice(0, 1)).map(keyName);
  const buttons = actions.flatMap((action) => config.actions[action]?.pad.slice(0, 1) ?? []);
  const onPad = buttons.map((name) => name.toUpperCase());
  if (thumb.length) trace(thumb);
  else if (device === "pad" && stick) press("stick", [stick === "left" ? "L" : "R"], at);
  else if (device === "pad" && onPad.length) press("buttons", onPad, at);
  else if (device === "keys" && keys.length) press("keys", keys, at);
  else if (path.length) trace(path);
  else if (device !== "touch" && keys.length) press("keys", keys, at);
  else stage.hidden = true;
}

let wanted: Gesture | null = null;

export function showGesture(gesture = wanted): void {
  wanted = gesture;
  const unknown = gesture?.actions.find((action) => !config.actions[action]);
  if (unknown) throw new Error(`The coach was given "${unknown}", which is not in Game.actions.`);
  stage.hidden = !gesture;
  if (gesture) show(gesture);
}

export function startGestures(): void {
  const again = (): void => showGesture();
  new MutationObserver(again).observe(document.body, { attributeFilter: ["data-device"] });
  addEventListener("resize", again);
}
