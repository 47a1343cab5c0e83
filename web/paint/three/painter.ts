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
import { Op, type Painter, Reader, type Size } from "../list";
import { eachSpark } from "../sparks";
import { type Paint, readColor } from "./colors";
import { Figures, type Outline, type Placing } from "./figures";

ColorManagement.enabled = false; // CSS colours go to the screen as they are

const DRAWN = new Set([Op.Shape, Op.Sparks, Op.Rect, Op.Circle, Op.Clear]);

export class ThreePainter implements Painter {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, 1, 0, 1, -1, 1); // in CSS pixels
  private readonly figures = new Figures(this.scene);
  private readonly placing: Placing = {
    color: new Color(),
    alpha: 1,
    x: 0,
    y: 0,
    sx: 1,
    sy: 1,
    angle: 0,
  };
  private view = { left: 0, top: 0, scale: 1 }; // from the game's units to CSS pixels
  private colors: Paint[] = [];
  private outlines: Outline[] = [];
  private sized = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.scene.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
  }

  forget(): void {
    this.colors = [];
    this.outlines = [];
    // A game that keeps making new shapes would otherwise keep every one on the graphics card.
    this.figures.forget();
  }

  paint(numbers: Float32Array, names: Name[], size: Size): void {
    const list = new Reader(numbers);
    this.fit(size);
    this.figures.begin();
    this.look(0, 0, 1);
    while (list.more()) {
      const op = list.next();
      if (op === Op.Camera) this.look(list.next(), list.next(), list.next());
      else this.fill(op, list, names);
    }
    this.figures.finish();
    this.renderer.render(this.scene, this.camera);
  }

  private fill(op: Op, list: Reader, names: Name[]): void {
    if (!DRAWN.has(op)) {
      throw new Error(`The Three.js renderer cannot draw: ${Op[op]?.toLowerCase()}`);
    }
    const number = list.next();
    const { color, opacity } = (this.colors[number] ??= readColor(names[number] as string));
    if (op === Op.Clear) {
      this.renderer.setClearColor(color);
      return;
    }
    this.placing.color = color;
    this.placing.alpha = list.next() * opacity;
    if (op === Op.Shape) {
      const x = list.next();
      const y = list.next();
      const scale = list.next();
      const angle = list.next();
      const shape = list.next();
      this.add((this.outlines[shape] ??= JSON.stringify(names[shape])), x, y, scale, scale, angle);
    } else if (op === Op.Rect) {
      const x = list.next();
      const y = list.next();
      const across = list.next() / 2;
      const down = list.next() / 2;
      list.next(); // corners stay square
      this.add("square", x + across, y + down, across, down, 0);
    } else if (op === Op.Circle) this.dot("circle", list.next(), list.next(), list.next());
    else {
      const outline = list.next() ? "square" : "circle";
      eachSpark(list, (x, y, radius) => this.dot(outline, x, y, radius));
    }
  }

  private dot(outline: Outline, x: number, y: number, radius: number): void {
    this.add(outline, x, y, radius, radius, 0);
  }

  private look(left: number, top: number, scale: number): void {
    this.view = { left, top, scale };
    this.figures.nextLayer();
  }

  private add(outline: Outline, x: number, y: number, sx: number, sy: number, angle: number): void {
    const { placing, view } = this;
    placing.x = view.left + x * view.scale;
    placing.y = view.top + y * view.scale;
    placing.sx = sx * view.scale;
    placing.sy = sy * view.scale;
    placing.angle = angle;
    this.figures.add(outline, placing);
  }

  private fit({ width, height, density }: Size): void {
    const sized = `${width} ${height} ${density}`;
    if (sized === this.sized) return;
    this.sized = sized;
    this.renderer.setDrawingBufferSize(width, height, density);
    Object.assign(this.camera, { right: width, bottom: height }).updateProjectionMatrix();
  }
}
