// Lets the default page's touch stick hold direction actions, as a pad's left stick does.
import { hold, release } from "../input/queue";

const LEAN = 0.4; // of a full tilt

/** `data-steers`, around the stick, lists the actions for left, right, up and down. */
export function holdStickActions(zone: HTMLElement, x: number, y: number): void {
  const actions: string[] = JSON.parse(zone.parentElement?.dataset.steers ?? "[]");
  const leans = [-x, x, -y, y];
  for (const [n, action] of actions.entries()) {
    const holder = `stick ${zone.dataset.seat} ${n}`;
    if (action && (leans[n] ?? 0) > LEAN) hold(holder, action);
    else release(holder);
  }
}
