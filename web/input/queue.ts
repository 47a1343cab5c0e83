// Inputs wait here for the next frame, or for Python to load.
import type { Input } from "../protocol";

let queue: Input[] = [];
const holders = new Map<string, string>();

export function send(input: Input): void {
  queue.push(input);
}

export const waiting = (): boolean => queue.length > 0;

export function drain(): Input[] {
  const taken = queue;
  queue = [];
  return taken;
}

export const holding = (holder: string): boolean => holders.has(holder);
const held = (action: string): boolean => [...holders.values()].includes(action);

/** An action is down for as long as any key, pad button or finger holds it. */
export function hold(holder: string, action: string): void {
  if (holders.has(holder)) return;
  if (!held(action)) send(["action", action, true]);
  holders.set(holder, action);
}

export function release(holder: string): void {
  const action = holders.get(holder);
  holders.delete(holder);
  if (action !== undefined && !held(action)) send(["action", action, false]);
}

export function releaseAll(): void {
  for (const holder of [...holders.keys()]) release(holder);
}
