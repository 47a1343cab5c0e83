// What the Three.js painter fills its scene with, and the outlines' geometry.
import {
  type BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  type Color,
  DoubleSide,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import type { Point } from "../../protocol";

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
  begin(): void;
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

export function geometryOf(outline: Outline): BufferGeometry {
  if (outline === "circle") return new CircleGeometry(1, 32);
  if (outline === "square") return new PlaneGeometry(2, 2);
  const points: Point[] = JSON.parse(outline);
  return new ShapeGeometry(new Shape(points.map(([x, y]) => new Vector2(x, y))));
}

/** Has the next render send the first `count` items of each. */
export function upload(count: number, ...attributes: BufferAttribute[]): void {
  for (const attribute of attributes) {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, count * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
