// The draw list's format. engine/present/frame.py writes it: an operation's number, then its fields.
import type { Name } from "../protocol";
import type { Camera, Moment } from "./moment";

export enum Op {
  Clear, // colour
  Camera, // x, y, scale
  Sprite, // sprite, alpha, x, y, scale, angle, facing
  Circle, // colour, alpha, x, y, radius
  Rect, // colour, alpha, x, y, width, height, radius
  Arc, // colour, alpha, x, y, radius, line, start, end
  Line, // colour, alpha, line, count, then x and y for each
  Polygon, // as Line
  Text, // colour, alpha, x, y, size, text, the share of it left of x, outline colour or -1
  Shape, // colour, alpha, x, y, scale, angle, shape
  Sparks, // the time, count, then fourteen for each burst: see sparks.ts
  Light, // on
  Bars, // colour, alpha, back colour, height, count, then x, y, width and share for each
  Glow, // colour, alpha, x, y, radius across, radius down, angle
  Crowd, // lag, glow, trail, light, rim, arrow, count, then ten for each: see crowd.ts
  Grid, // colour, x, y, cell, columns, rows, the time, count, then seven for each ripple: see grid.ts
  Moving, // lag, dx, dy
  Figures, // the bars' back colour and height, lag, count, then eleven for each: see figures.ts
}

export interface Size {
  width: number;
  height: number;
  density: number;
}

export interface Painter {
  /** Drops whatever was cached by a name's number, since the numbers begin anew. */
  forget(): void;
  /** The page's areas have moved, though the canvas has kept its size. */
  review?(): void;
  paint(list: Float32Array, names: Name[], size: Size, moment: Moment): void;
}

/** Reads a draw list's numbers in order. */
export class Reader {
  private at = 0;

  constructor(private readonly numbers: Float32Array) {}

  more(): boolean {
    return this.at < this.numbers.length;
  }

  /** The next `count` numbers, to be read in any order. */
  take(count: number): Float32Array {
    return this.numbers.subarray(this.at, (this.at += count));
  }

  next(): number {
    return this.numbers[this.at++] as number;
  }
}

/** A whole list. Its times, lags and cameras are read as they are at the given moment. */
export class DrawList extends Reader {
  private cameras = 0;
  private latest: Camera = [0, 0, 1];

  constructor(
    numbers: Float32Array,
    private readonly moment: Moment,
  ) {
    super(numbers);
  }

  time(): number {
    return this.next() + this.moment.seconds;
  }

  /** The share of its last step by which a moving thing is drawn back. */
  lag(): number {
    return this.next() - this.moment.ticks;
  }

  camera(): Camera {
    this.latest = this.moment.camera(this.cameras++, [this.next(), this.next(), this.next()]);
    return this.latest;
  }

  /** `Frame.moving`, as a camera that shifts what is drawn through it. */
  moving(): Camera {
    const [x, y, scale] = this.latest;
    const back = this.lag() * scale;
    return [x - this.next() * back, y - this.next() * back, scale];
  }
}
