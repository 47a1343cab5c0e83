// What the Three.js painter fills its scene with, and the outlines' corners.
import { type BufferAttribute, type Color, DoubleSide, Vector2 } from "three";
import type { Point } from "../../protocol";

const TURN = Math.PI * 2;
const SIDES = 32;
const SQUARE = "[[-1, -1], [1, -1], [1, 1], [-1, 1]]";

/** "circle", "square" or a shape's points as JSON. */
export type Outline = string;

/** One drawing of an outline: its colour, its middle in CSS pixels, its scales and its turn. */
export interface Placing {
  color: Color;
  alpha: number;
  x: number;
  y: number;
  sx: number;
  sy: number;
  angle: number;
}

/** A layer lies over those before it. Within one, figures of different outlines may swap places. */
export interface Figures {
  /** `density` is the pixels in a CSS pixel. */
  begin(density: number): void;
  nextLayer(): void;
  add(outline: Outline, placing: Placing): void;
  finish(): void;
  /** Drops every outline's geometry. */
  forget(): void;
}

export const FLAT = {
  transparent: true,
  depthTest: false,
  side: DoubleSide,
  forceSinglePass: true,
};

export function cornersOf(outline: Outline): Vector2[] {
  if (outline === "circle") {
    const corner = (n: number): Vector2 => new Vector2(Math.cos(n * TURN), Math.sin(n * TURN));
    return Array.from({ length: SIDES }, (_, n) => corner(n / SIDES));
  }
  const points: Point[] = JSON.parse(outline === "square" ? SQUARE : outline);
  return points.map(([x, y]) => new Vector2(x, y));
}

/** Has the next render send the first `count` items of each. */
export function upload(count: number, ...attributes: BufferAttribute[]): void {
  for (const attribute of attributes) {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, count * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
