// An outline's triangles, for the merged mesh. In software a triangle costs about as much as 200
// pixels, so a curve loses every second corner while that moves its edge by under half a pixel.
import { ShapeUtils, type Vector2 } from "three";
import { cornersOf, type Outline } from "./figures";

const GENTLE = 0.25; // radians: a corner that turns by less is part of a curve
const UNSEEN = 0.5; // pixels

export interface Model {
  corners: Float32Array; // x and y
  triangles: number[];
}

export class Models {
  private readonly whole: Model;
  private readonly coarse: Model;
  private error = 0; // how far the coarse one's edge is moved

  constructor(outline: Outline) {
    const corners = cornersOf(outline);
    this.whole = model(corners);
    this.coarse = model(corners.filter((_, n) => n % 2 === 0 || !this.spares(corners, n)));
  }

  /** The cheaper one that looks right at so many pixels a unit. */
  at(scale: number): Model {
    return this.error * scale < UNSEEN ? this.coarse : this.whole;
  }

  private spares(corners: Vector2[], n: number): boolean {
    const here = corners[n] as Vector2;
    const into = here.clone().sub(corners[n - 1] as Vector2);
    const onward = (corners[(n + 1) % corners.length] as Vector2).clone().sub(here);
    if (into.angleTo(onward) > GENTLE) return false;
    const moved = Math.abs(into.cross(onward)) / into.add(onward).length();
    this.error = Math.max(this.error, moved);
    return true;
  }
}

function model(corners: Vector2[]): Model {
  return {
    corners: new Float32Array(corners.flatMap(({ x, y }) => [x, y])),
    triangles: ShapeUtils.triangulateShape([...corners], []).flat(),
  };
}
