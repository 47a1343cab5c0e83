// The draw list's format. engine/present/frame.py writes it: an operation's number, then its fields.
import type { Name } from "../protocol";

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
  Sparks, // colour, alpha, square, count, seed, size, angle, spread, x, y, reach
  Light, // on
  Bars, // colour, alpha, back colour, height, count, then x, y, width and share for each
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
  paint(list: Float32Array, names: Name[], size: Size): void;
}

/** Hands out a draw list's numbers in turn. */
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
