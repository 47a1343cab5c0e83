// Paints a draw list with Three.js: flat unlit meshes under an orthographic camera.
import {
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from "three";
import type { Name } from "../../protocol";
import { PENNED } from "../light";
import { DrawList, Op, type Painter, type Reader, type Size } from "../list";
import type { Moment } from "../moment";
import { type Paint, Place } from "../pen";
import { eachBurst, Spark } from "../sparks";
import { Figures } from "./figures";
import { CIRCLE, QUARTER, SQUARE } from "./outline";
import { ThreePen } from "./pen";

ColorManagement.enabled = false; // CSS colours go to the screen as they are

const DRAWN = new Set([Op.Shape, Op.Rect, Op.Circle, Op.Clear]);

export class ThreePainter implements Painter {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, 1, 0, 1, -1, 1); // in CSS pixels
  private readonly figures = new Figures(this.scene);
  private readonly pen = new ThreePen(this.figures);
  private readonly at = new Place();
  private readonly backdrop = new Color();
  private sized = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.scene.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
  }

  forget(): void {
    this.pen.forget();
    // A game that keeps making new shapes would otherwise keep every one on the graphics card.
    this.figures.forget();
  }

  paint(numbers: Float32Array, names: Name[], size: Size, moment: Moment): void {
    const { pen } = this;
    const list = new DrawList(numbers, moment);
    this.fit(size);
    this.figures.begin();
    pen.names = names;
    pen.light = false;
    pen.look([0, 0, 1], size);
    pen.beginLayer();
    while (list.more()) {
      const op: Op = list.next();
      const draw = PENNED[op];
      if (draw) draw(list, pen);
      else if (op === Op.Camera) {
        pen.look(list.camera(), size);
        pen.beginLayer();
      } else if (op === Op.Moving) pen.look(list.moving(), size);
      else if (op === Op.Light) pen.light = list.next() > 0;
      else if (op === Op.Sparks) this.bursts(list);
      else this.fill(op, list);
    }
    this.figures.finish();
    this.renderer.render(this.scene, this.camera);
  }

  private bursts(list: DrawList): void {
    const { pen, at } = this;
    eachBurst(list, (color, alpha, kind) => {
      const paint = pen.paintOf(color);
      const outline = kind === Spark.Round ? CIRCLE : kind < 0 ? SQUARE : pen.outlineOf(kind);
      return (x, y, radius, angle) => {
        pen.particle(outline, paint, alpha, at.set(x, y, radius, radius, kind < 0 ? 0 : angle));
      };
    });
  }

  private fill(op: Op, list: Reader): void {
    if (!DRAWN.has(op)) {
      throw new Error(`The Three.js renderer cannot draw: ${Op[op]?.toLowerCase()}`);
    }
    const { pen, at } = this;
    const paint = pen.paintOf(list.next());
    if (op === Op.Clear) {
      this.renderer.setClearColor(this.backdrop.setRGB(paint.r, paint.g, paint.b));
      return;
    }
    const alpha = list.next();
    const x = list.next();
    const y = list.next();
    const size = list.next();
    if (op === Op.Shape) {
      at.set(x, y, size, size, list.next());
      pen.fill(pen.outlineOf(list.next()), paint, alpha, at);
    } else if (op === Op.Rect) {
      const down = list.next() / 2;
      at.set(x + size / 2, y + down, Math.abs(size / 2), Math.abs(down), 0);
      this.box(paint, alpha, at, list.next());
    } else pen.fill(CIRCLE, paint, alpha, at.set(x, y, size, size, 0));
  }

  /**
   * A rounded box is made of squares and quarter circles, so that boxes of any size share geometry.
   */
  private box(paint: Paint, alpha: number, { x, y, sx, sy }: Place, rounding: number): void {
    const { pen, at } = this;
    const radius = Math.max(0, Math.min(rounding, sx, sy));
    pen.fill(SQUARE, paint, alpha, at.set(x, y, sx, sy - radius, 0));
    if (!radius) return;
    for (const dy of [-1, 1]) {
      at.set(x, y + dy * (sy - radius / 2), sx - radius, radius / 2, 0);
      pen.fill(SQUARE, paint, alpha, at);
      for (const dx of [-1, 1]) {
        at.set(x + dx * (sx - radius), y + dy * (sy - radius), dx * radius, dy * radius, 0);
        pen.fill(QUARTER, paint, alpha, at);
      }
    }
  }

  private fit({ width, height, density }: Size): void {
    const sized = `${width} ${height} ${density}`;
    if (sized === this.sized) return;
    this.sized = sized;
    this.renderer.setDrawingBufferSize(width, height, density);
    Object.assign(this.camera, { right: width, bottom: height }).updateProjectionMatrix();
  }
}
