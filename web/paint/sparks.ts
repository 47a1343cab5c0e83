// A burst's particles. They are dealt afresh each frame from its seed, so Python never visits one.
import type { Reader } from "./list";

/** Reads a burst from its count on, and calls `draw` for each particle. */
export function eachSpark(
  list: Reader,
  draw: (x: number, y: number, radius: number) => void,
): void {
  const count = list.next();
  let state = list.next();
  const size = list.next();
  const angle = list.next();
  const spread = list.next();
  const x = list.next();
  const y = list.next();
  const reach = list.next();
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
  for (let n = 0; n < count; n++) {
    const heading = angle + (random() - 0.5) * spread;
    const far = reach * (0.3 + 0.9 * random());
    draw(x + Math.cos(heading) * far, y + Math.sin(heading) * far, size * (0.6 + 0.7 * random()));
  }
}
