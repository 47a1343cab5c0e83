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
import type { Figures, Outline, Placing } from "./figures";
import { Instanced } from "./instanced";
import { Merged } from "./merged";
import { Strain } from "./strain";

ColorManagement.enabled = false; // CSS colours go to the screen as they are

const DRAWN = new Set([Op.Shape, Op.Dots, Op.Rect, Op.Circle, Op.Clear]);

export class ThreePainter implements Painter {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, 1, 0, 1, -1, 1); // in CSS pixels
  private readonly figures: Figures;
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
  private colors: Color[] = [];
  private outlines: Outline[] = [];
  private sized = "";
  private readonly strain = new Strain();
  private begun?: { at: number; rendered: boolean };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
    private readonly software: boolean,
  ) {
    // WebGL's rows run upward, and turning them over in software is slow. If the picture is drawn
    // upside down and shown upside down, the browser has only to copy it.
    if (software) canvas.style.scale = "1 -1";
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.sortObjects = !software; // one mesh needs no order
    this.figures = software ? new Merged(this.scene) : new Instanced(this.scene);
    this.scene.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
  }

  forget(): void {
    this.colors = [];
    this.outlines = [];
    // A game that keeps making new shapes would otherwise keep every one on the graphics card.
    this.figures.forget();
  }

  /** The page stands idle while software rasterises. Under strain that is done beside Python
   * instead, with the last frame's figures. */
  beginFrame(): void {
    if (!this.software) return;
    if (this.strain.high) this.render();
    this.begun = { at: performance.now(), rendered: this.strain.high };
  }

  paint(numbers: Float32Array, names: Name[], size: Size): void {
    const { begun } = this;
    this.begun = undefined;
    if (begun) this.strain.note(begun.at, performance.now());
    const list = new Reader(numbers);
    const wiped = this.fit(size);
    this.figures.begin(size.density);
    this.look(0, 0, 1);
    while (list.more()) {
      const op = list.next();
      if (op === Op.Camera) this.look(list.next(), list.next(), list.next());
      else this.fill(op, list, names);
    }
    this.figures.finish();
    if (wiped || !begun?.rendered) this.render();
  }

  private render(): void {
    this.renderer.render(this.scene, this.camera);
    if (this.software) hurry(this.context);
  }

  private fill(op: Op, list: Reader, names: Name[]): void {
    if (!DRAWN.has(op)) {
      throw new Error(`The Three.js renderer cannot draw: ${Op[op]?.toLowerCase()}`);
    }
    const number = list.next();
    const color = (this.colors[number] ??= new Color(names[number] as string));
    if (op === Op.Clear) {
      this.renderer.setClearColor(color);
      return;
    }
    this.placing.color = color;
    this.placing.alpha = list.next();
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
    } else {
      const outline = op === Op.Dots && list.next() ? "square" : "circle";
      for (let count = op === Op.Dots ? list.next() : 1; count > 0; count--) {
        const x = list.next();
        const y = list.next();
        const radius = list.next();
        this.add(outline, x, y, radius, radius, 0);
      }
    }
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

  /** Returns whether the size changed, which wipes the canvas. */
  private fit({ width, height, density }: Size): boolean {
    const sized = `${width} ${height} ${density}`;
    if (sized === this.sized) return false;
    this.sized = sized;
    this.renderer.setDrawingBufferSize(width, height, density);
    const [top, bottom] = this.software ? [height, 0] : [0, height];
    Object.assign(this.camera, { right: width, top, bottom }).updateProjectionMatrix();
    return true;
  }
}

/** Has rasterising start at once. Chromium puts off a flush with no fence. */
function hurry(context: WebGL2RenderingContext): void {
  context.deleteSync(context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0));
  context.flush();
}
