// Spares the battery: a picture that has not changed is seldom painted again.

/**
 * In milliseconds. Repainting repairs a canvas that the browser wiped, or that lacked an image or
 * font.
 */
const LONGEST_REST = 500;

let shown = new Float32Array(0);
let length = -1; // of the list in `shown`
let paintedAt = 0;

/** Call it in each frame. `quiet` is whether Python sent no messages. */
export function needsPainting(list: Float32Array, quiet: boolean): boolean {
  const now = performance.now();
  const same = quiet && length === list.length && list.every((n, at) => n === shown[at]);
  if (same && now - paintedAt < LONGEST_REST) return false;
  if (shown.length < list.length) shown = new Float32Array(2 * list.length);
  shown.set(list);
  length = list.length;
  paintedAt = now;
  return true;
}

/** Call when the canvas no longer shows the last list as it was. */
export function repaint(): void {
  length = -1;
}
