// Makes each click mean what was under it when it began, whichever finger it came from.
import { closest } from "../shell/dom";
import { currentMenu } from "../shell/menus";
import { coversAll, DOUBLE_PRESS, raiseShield, SLIP, type Spot, shield } from "./shield";

const CONTROL = ":is(button, a, [data-action], [data-host]):not(form, [data-drag], [data-hold])";

interface Press {
  control: HTMLElement | null;
  menu: HTMLElement | undefined;
  mouse: boolean;
  /** Another finger was down too, in which case browsers send no click. */
  multiTouch: boolean;
  /** If true, the browser's own click for this press is ignored. */
  ignoreClick: boolean;
}

const presses = new Map<number, Press>();
let ended: { press: Press; at: number } | undefined;
let clicked: { spot: Spot; control: Element | null; until: number } | undefined;

const controlAt = ({ x, y }: { x: number; y: number }): Element | null =>
  document.elementFromPoint(x, y)?.closest(CONTROL) ?? null;

function down(event: PointerEvent): void {
  const mouse = event.pointerType === "mouse";
  if (event.isPrimary) presses.clear(); // in case a release was never seen
  for (const other of presses.values()) other.multiTouch = true;
  presses.set(event.pointerId, {
    control: closest(event, CONTROL),
    menu: currentMenu(),
    mouse,
    multiTouch: !event.isPrimary,
    ignoreClick: event.target === shield,
  });
}

function up(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  ended = press && { press, at: event.timeStamp };
  if (!press?.multiTouch || !press.control || press.control.matches(":disabled")) return;
  if (controlAt(event) !== press.control) return;
  const { clientX, clientY } = event;
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  press.control.dispatchEvent(new MouseEvent("click", init));
  press.ignoreClick = true;
}

function filterClick(event: MouseEvent): void {
  // Keys, pads and screen readers click with no pointer before it.
  if (!event.detail || !ended || event.timeStamp - ended.at > DOUBLE_PRESS) return;
  if (!closest(event, CONTROL)) return;
  const { mouse, ignoreClick, menu } = ended.press;
  const spot = { x: event.x, y: event.y, radius: mouse ? SLIP.mouse : SLIP.finger };
  const control = controlAt(spot);
  // The system's double-click time may be longer than DOUBLE_PRESS.
  const secondHalf = mouse && event.detail > 1 && control !== clicked?.control;
  clicked = { spot, control, until: performance.now() + DOUBLE_PRESS };
  if (secondHalf || ignoreClick || menu !== currentMenu()) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * Call after each frame. If a click replaced its button with another, blocks that spot for a
 * moment.
 */
export function watchClickedSpot(): void {
  if (!clicked || performance.now() >= clicked.until || coversAll()) return;
  if (controlAt(clicked.spot) !== clicked.control) raiseShield(clicked.until, clicked.spot);
}

/** `answer` runs a frame, so that a click has changed the screen before the next can land on it. */
export function startClicks(answer: () => void): void {
  addEventListener("pointerdown", down, { capture: true });
  addEventListener("pointerup", up, { capture: true });
  addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  addEventListener("click", filterClick, { capture: true });
  addEventListener("click", (event) => {
    if (!closest(event, CONTROL)) return;
    answer();
    watchClickedSpot();
  });
  addEventListener("submit", answer); // a form may copy or share too
}
