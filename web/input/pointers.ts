// Mouse, pen and fingers: on the canvas, on `data-drag` elements, and as on-screen controls.
import { holdStickActions } from "../kit/stick-actions";
import { canvas } from "../page";
import type { Phase, Side } from "../protocol";
import { closest } from "../shell/dom";
import { halted, onStatus } from "../shell/status";
import { hold, release, send } from "./queue";
import { deviceOf, useDevice } from "./seats";

const ON_SCREEN = "[data-stick], [data-hold]";
const STICK_REACH = 44; // CSS pixels
const STICK_DEAD_ZONE = 0.15;

interface Gesture {
  last: PointerEvent;
  /** Whether it survives a pause. A finger on a stick or a button does, and a drag does not. */
  survivesPause: boolean;
  follow(phase: Phase, event: PointerEvent): void;
}

const gestures = new Map<number, Gesture>();

function report(phase: Phase, event: PointerEvent, source = ""): void {
  const { x, y } = canvas.getBoundingClientRect();
  const touch = event.pointerType === "touch";
  send(["pointer", phase, event.pointerId, event.clientX - x, event.clientY - y, touch, source]);
}

/** The stick's centre is wherever the finger landed in its zone. */
function stick(zone: HTMLElement, start: PointerEvent): Gesture["follow"] {
  const box = zone.getBoundingClientRect();
  const seat = Number(zone.dataset.seat ?? 0);
  zone.style.setProperty("--left", `${start.clientX - box.x}px`);
  zone.style.setProperty("--top", `${start.clientY - box.y}px`);
  return (phase, event) => {
    const dx = (event.clientX - start.clientX) / STICK_REACH;
    const dy = (event.clientY - start.clientY) / STICK_REACH;
    const length = Math.hypot(dx, dy);
    const scale = phase === "move" && length > STICK_DEAD_ZONE ? 1 / Math.max(1, length) : 0;
    zone.style.setProperty("--tilt", `${dx * scale * STICK_REACH}px ${dy * scale * STICK_REACH}px`);
    send(["stick", zone.dataset.stick as Side, dx * scale, dy * scale, seat]);
    holdStickActions(zone, dx * scale, dy * scale);
  };
}

function begin(event: PointerEvent): void {
  const direct = event.pointerType === "touch" || event.pointerType === "pen";
  const revealing = deviceOf(0) !== "touch" && direct;
  useDevice(direct ? "touch" : "mouse");
  // The first touch brings the on-screen controls out, and may have landed on one.
  const under = revealing ? document.elementFromPoint(event.x, event.y) : null;
  const element =
    under?.closest<HTMLElement>(ON_SCREEN) ??
    closest(event, `#arcade-canvas, [data-drag], ${ON_SCREEN}`);
  if (!element || event.button !== 0 || halted()) return;
  const { stick: side, hold: action, drag } = element.dataset;
  if (side && element.hasAttribute("data-active")) return;
  const holder = `pointer ${event.pointerId}`;
  let follow: Gesture["follow"] = (phase, now) => report(phase, now, drag);
  if (side) follow = stick(element, event);
  if (action)
    follow = (phase) =>
      phase === "down" ? hold(holder, action) : phase !== "move" && release(holder);
  advance("cancel", event); // in case this pointer's last release was never seen
  gestures.set(event.pointerId, {
    last: event,
    survivesPause: !!(side ?? action),
    follow(phase, now) {
      element.toggleAttribute("data-active", phase === "down" || phase === "move");
      follow(phase, now);
    },
  });
  advance("down", event);
  if (event.isTrusted) element.setPointerCapture(event.pointerId);
}

function advance(phase: Phase, event: PointerEvent): void {
  const gesture = gestures.get(event.pointerId);
  if (!gesture) {
    const hovering = phase === "move" && event.pointerType !== "touch";
    if (hovering && !halted() && document.body.dataset.state !== "loading") report(phase, event);
    return;
  }
  if (phase === "up" || phase === "cancel") gestures.delete(event.pointerId);
  // A cancel has no position of its own. A curved swipe may have several within one frame.
  const between = phase === "move" ? (event.getCoalescedEvents?.() ?? []).slice(0, -1) : [];
  for (const step of between) gesture.follow(phase, step);
  gesture.follow(phase, phase === "cancel" ? gesture.last : event);
  gesture.last = event;
}

function cancel(which: (gesture: Gesture) => boolean): void {
  for (const { last } of [...gestures.values()].filter(which)) advance("cancel", last);
}

export function startPointers(): void {
  useDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  onStatus(() => halted() && cancel(({ survivesPause }) => !survivesPause));
  addEventListener("blur", () => cancel(() => true));
  addEventListener("pointerdown", begin);
  addEventListener("pointermove", (event) => advance("move", event));
  addEventListener("pointerup", (event) => advance("up", event));
  addEventListener("pointercancel", (event) => advance("cancel", event));
  addEventListener("contextmenu", (event) => {
    if (!closest(event, "a, input, textarea, pre")) event.preventDefault();
  });
  // Safari pinches the page whatever `touch-action` says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
