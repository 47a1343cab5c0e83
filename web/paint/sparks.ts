// Draws `Effects.burst`. Particles are computed in each frame from the burst's seed and age.
import { type DrawList, Reader } from "./list";

const FIELDS = 14;

/** What a burst's particles are. Anything else is the number of a shape. */
export enum Spark {
  Round = -1,
  Square = -2,
}

export type DrawSpark = (x: number, y: number, radius: number, angle: number) => void;

/** `begin` is called for each burst, and returns what draws each of its particles. */
export function eachBurst(
  list: DrawList,
  begin: (color: number, alpha: number, kind: number) => DrawSpark,
): void {
  const now = list.time();
  for (const fields = new Reader(list.take(list.next() * FIELDS)); fields.more(); ) {
    const color = fields.next();
    const shape = fields.next();
    const kind = fields.next() || shape;
    const age = Math.max(0, now - fields.next());
    const spent = Math.min(1, age / fields.next());
    const x = fields.next();
    const y = fields.next() + (fields.next() * age * age) / 2; // gravity
    const reach = fields.next() * age * (1 - 0.4 * spent); // drag
    scatter(fields, x, y, reach, begin(color, 1 - spent * spent, kind));
  }
}

function scatter(fields: Reader, x: number, y: number, reach: number, draw: DrawSpark): void {
  const count = fields.next();
  let state = fields.next();
  const size = fields.next();
  const angle = fields.next();
  const spread = fields.next();
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
  for (let n = 0; n < count; n++) {
    const heading = angle + (random() - 0.5) * spread;
    const far = reach * (0.3 + 0.9 * random());
    const share = random();
    const tumble = (far / size) * (share - 0.5) * 0.5;
    const radius = size * (0.6 + 0.7 * share);
    draw(x + Math.cos(heading) * far, y + Math.sin(heading) * far, radius, heading + tumble);
  }
}
