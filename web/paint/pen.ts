// The drawing operations that crowds, glows and the grid need. The 2D and Three.js painters each
// implement them.

/** Red, green and blue, from 0 to 1, and how solid the colour is. */
export interface Paint {
  r: number;
  g: number;
  b: number;
  opacity: number;
}

/** Where a thing is drawn, in the camera's units: its centre, its two scales and its angle. */
export class Place {
  x = 0;
  y = 0;
  sx = 1;
  sy = 1;
  angle = 0;

  set(x: number, y: number, sx: number, sy: number, angle: number): this {
    this.x = x;
    this.y = y;
    this.sx = sx;
    this.sy = sy;
    this.angle = angle;
    return this;
  }
}

/** The part of the world that shows, and the CSS pixels to each of its units. */
export interface View {
  left: number;
  top: number;
  right: number;
  bottom: number;
  scale: number;
}

/** A shape is given by its name's number. `glow`, `trail`, `beam` and `tile` add light. */
export interface Pen {
  readonly view: View;
  paintOf(name: number): Paint;
  /** Says how many bodies come next. */
  expect?(bodies: number): void;
  /** With a `rim`, the shape's edge is paler. */
  body(shape: number, paint: Paint, alpha: number, at: Place, rim: boolean): void;
  bar(paint: Paint, alpha: number, at: Place): void;
  glow(paint: Paint, alpha: number, at: Place): void;
  /** A shape that fades from its own x of 0 to -1. */
  trail(shape: number, paint: Paint, alpha: number, at: Place): void;
  /** A soft line between two points, whose colour goes from one's to the other's. */
  beam(from: Spot, to: Spot, width: number): void;
  tile(paint: Paint, a: Spot, b: Spot, c: Spot, d: Spot): void;
}

export interface Spot extends Paint {
  x: number;
  y: number;
}

/** The share of a rimmed shape that keeps its colour, and how near to white the rest is. */
export const CORE = 0.84;
export const PALE = 0.68;
