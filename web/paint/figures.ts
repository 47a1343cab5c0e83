// Reads `Frame.figures`: sprites that stand on the ground, the nearer in front, with health bars.
import { type DrawList, Reader } from "./list";

const FIELDS = 11;

export class Figure {
  sprite = 0;
  x = 0.5;
  y = 0.5;
  facing = 1;
  rise = 0.5;
  health = 0.5;
  barColor = 0;
  barWidth = 0.5;
  barRise = 0.5;

  read(list: Reader, lag: number): void {
    this.sprite = list.next();
    this.x = list.next();
    this.y = list.next();
    this.x -= list.next() * lag;
    this.y -= list.next() * lag;
    this.facing = list.next();
    this.rise = list.next();
    this.health = list.next();
    this.barColor = list.next();
    this.barWidth = list.next();
    this.barRise = list.next();
  }
}

const pool: Figure[] = [];

/** In the order to draw them. They are valid until the next call. */
export function readFigures(list: DrawList): Figure[] {
  const lag = list.lag();
  const count = list.next();
  const fields = new Reader(list.take(count * FIELDS));
  for (let n = 0; n < count; n++) (pool[n] ??= new Figure()).read(fields, lag);
  return pool.slice(0, count).sort((a, b) => a.y - b.y);
}
