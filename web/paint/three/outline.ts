// A shape, cut into triangles.
import { ShapeUtils, Vector2 } from "three";
import type { Point } from "../../protocol";

const SIDES = 32;

export interface Outline {
  /** The same for shapes with the same points, which then share their geometry. */
  key: string;
  corners: Vector2[];
  triangles: number[];
}

export function outlineOf(points: Point[]): Outline {
  const corners = points.map(([x, y]) => new Vector2(x, y));
  const triangles = ShapeUtils.triangulateShape(corners, []).flat();
  return { key: JSON.stringify(points), corners, triangles };
}

export const SQUARE = outlineOf([
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]);
const arc = (length: number): Point[] =>
  Array.from({ length }, (_, n) => {
    const angle = (n / SIDES) * Math.PI * 2;
    return [Math.cos(angle), Math.sin(angle)];
  });
export const CIRCLE = outlineOf(arc(SIDES));
export const QUARTER = outlineOf([[0, 0], ...arc(SIDES / 4 + 1)]);
/**
 * An octagon over the visible part of a glow. It has half a square's pixels, so software WebGL is
 * faster.
 */
export const GLOW = outlineOf(
  arc(SIDES)
    .filter((_, n) => n % 4 === 0)
    .map(([x, y]) => [x * 0.88, y * 0.88]),
);
