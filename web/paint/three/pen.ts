// Turns what is drawn in the camera's units into the scene's figures, in CSS pixels.
import type { Name, Point } from "../../protocol";
import { readColor } from "../colors";
import type { Size } from "../list";
import type { Camera } from "../moment";
import { CORE, PALE, type Paint, type Pen, Place, type Spot, type View } from "../pen";
import type { Finish } from "./batches";
import type { Figures } from "./figures";
import { GLOW, type Outline, outlineOf, SQUARE } from "./outline";

// An instanced mesh costs a frame as much as about 200 loose corners do. So a layer's first few
// shapes are loose triangles, unless they are intricate, and so are the members of a tiny crowd.
const [FEW_SHAPES, FEW_BODIES, INTRICATE] = [12, 3, 200];

/** A glow partly covers what is behind it, so that many together keep their hue. */
const SOFT_LIGHT = 0.35;
const SOLID: Finish = { fadeX: 0, fadeY: 0, light: 0, pale: 0 };
const RIM = { ...SOLID, pale: PALE };
const LIGHT = { ...SOLID, light: 1 };
const HALO = { ...SOLID, fadeX: 1, fadeY: 1, light: SOFT_LIGHT };
const TRAIL = { ...SOLID, fadeX: 1, light: SOFT_LIGHT };
const BEAM = { ...SOLID, fadeY: 1, light: 1 };

export class ThreePen implements Pen {
  readonly view: View = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5, scale: 0.5 };
  names: Name[] = [];
  /** Whether `fill` and `particle` add light. */
  light = false;
  private paints: Paint[] = [];
  private outlines: Outline[] = [];
  private readonly pixels = new Place();

  private shapes = 0; // in this layer
  private bodies = 0; // in this crowd

  constructor(private readonly figures: Figures) {}

  forget(): void {
    this.paints = [];
    this.outlines = [];
  }

  beginLayer(): void {
    this.figures.nextLayer();
    this.shapes = 0;
  }

  look([x, y, scale]: Camera, { width, height }: Size): void {
    const { view } = this;
    view.left = -x / scale;
    view.top = -y / scale;
    view.right = (width - x) / scale;
    view.bottom = (height - y) / scale;
    view.scale = scale;
  }

  paintOf(name: number): Paint {
    return (this.paints[name] ??= readColor(this.names[name] as string));
  }

  outlineOf(name: number): Outline {
    return (this.outlines[name] ??= outlineOf(this.names[name] as Point[]));
  }

  fill(outline: Outline, paint: Paint, alpha: number, at: Place): void {
    if (outline.corners.length < INTRICATE && this.shapes++ < FEW_SHAPES) {
      this.particle(outline, paint, alpha, at);
    } else this.figures.copies(outline, this.light, false).add(paint, alpha, this.onScreen(at));
  }

  particle(outline: Outline, paint: Paint, alpha: number, at: Place): void {
    const finish = this.light ? LIGHT : SOLID;
    this.figures.triangles().add(outline, paint, alpha, this.onScreen(at), finish);
  }

  expect(bodies: number): void {
    this.bodies = bodies;
  }

  body(shape: number, paint: Paint, alpha: number, at: Place, rim: boolean): void {
    const outline = this.outlineOf(shape);
    const place = this.onScreen(at);
    if (this.bodies > FEW_BODIES) {
      this.figures.copies(outline, false, rim).add(paint, alpha, place);
    } else {
      const triangles = this.figures.triangles();
      if (rim) triangles.add(outline, paint, alpha, place, RIM);
      triangles.add(outline, paint, alpha, place, SOLID, rim ? CORE : 1);
    }
  }

  bar(paint: Paint, alpha: number, at: Place): void {
    this.figures.triangles().add(SQUARE, paint, alpha, this.onScreen(at), SOLID);
  }

  glow(paint: Paint, alpha: number, at: Place): void {
    this.figures.triangles().add(GLOW, paint, alpha, this.onScreen(at), HALO);
  }

  trail(shape: number, paint: Paint, alpha: number, at: Place): void {
    this.figures.triangles().add(this.outlineOf(shape), paint, alpha, this.onScreen(at), TRAIL);
  }

  beam(from: Spot, to: Spot, width: number): void {
    const { left, top, right, bottom, scale } = this.view;
    if (Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right) return;
    if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) return;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const aside = width / (Math.sqrt(dx * dx + dy * dy) || 1);
    const batch = this.figures.triangles();
    batch.open(SQUARE);
    for (const { x, y: side } of SQUARE.corners) {
      const end = x < 0 ? from : to;
      const across = (end.x - left - dy * aside * side) * scale;
      batch.corner(across, (end.y - top + dx * aside * side) * scale, end, 1, 0, side, BEAM);
    }
  }

  tile(paint: Paint, ...corners: Spot[]): void {
    const { left, top, scale } = this.view;
    const batch = this.figures.triangles();
    batch.open(SQUARE);
    for (const { x, y } of corners)
      batch.corner((x - left) * scale, (y - top) * scale, paint, 1, 0, 0, LIGHT);
  }

  private onScreen({ x, y, sx, sy, angle }: Place): Place {
    const { left, top, scale } = this.view;
    return this.pixels.set((x - left) * scale, (y - top) * scale, sx * scale, sy * scale, angle);
  }
}
