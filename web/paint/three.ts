// Paints a draw list with Three.js: flat unlit meshes under an orthographic camera.
// Each `look` begins a layer, and each kind of shape in a layer is one instanced mesh.
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  ColorManagement,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearSRGBColorSpace,
  MeshBasicMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  Shape,
  ShapeGeometry,
  Vector2,
  WebGLRenderer,
} from "three";
import type { Name, Point } from "../protocol";
import { Op, type Painter, type Size } from "./list";

ColorManagement.enabled = false; // CSS colours go to the screen as they are

const material = new MeshBasicMaterial({
  vertexColors: true,
  transparent: true,
  depthTest: false,
  side: DoubleSide,
  forceSinglePass: true,
});

const DRAWN = new Set([Op.Shape, Op.Dots, Op.Rect, Op.Circle, Op.Clear]);

class Batch {
  readonly mesh: InstancedMesh;
  private colors = new InstancedBufferAttribute(new Float32Array(0), 4);

  constructor(geometry: BufferGeometry) {
    this.mesh = new InstancedMesh(geometry, material, 0);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  add(
    color: Color,
    alpha: number,
    x: number,
    y: number,
    sx: number,
    sy: number,
    angle: number,
  ): void {
    const n = this.mesh.count++;
    if (n === this.colors.count) this.grow(Math.max(256, n * 2));
    const cos = angle ? Math.cos(angle) : 1;
    const sin = angle ? Math.sin(angle) : 0;
    const matrix = this.mesh.instanceMatrix.array;
    const at = n * 16;
    matrix[at] = sx * cos;
    matrix[at + 1] = sx * sin;
    matrix[at + 4] = -sy * sin;
    matrix[at + 5] = sy * cos;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 10] = matrix[at + 15] = 1;
    this.colors.setXYZW(n, color.r, color.g, color.b, alpha);
  }

  upload(): void {
    this.mesh.visible = this.mesh.count > 0;
    for (const attribute of [this.mesh.instanceMatrix, this.colors]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.mesh.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  free(): void {
    this.mesh.dispose();
    this.mesh.geometry.dispose();
  }

  private grow(capacity: number): void {
    const larger = ({ array, itemSize }: InstancedBufferAttribute): InstancedBufferAttribute => {
      const numbers = new Float32Array(capacity * itemSize);
      numbers.set(array);
      return new InstancedBufferAttribute(numbers, itemSize).setUsage(DynamicDrawUsage);
    };
    this.free(); // the next render uploads the new buffers
    this.mesh.instanceMatrix = larger(this.mesh.instanceMatrix);
    this.colors = larger(this.colors);
    this.mesh.geometry.setAttribute("color", this.colors);
  }
}

class Layer {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly batches = new Map<string, Batch>();
  used = 0;

  begin(x: number, y: number, scale: number, { width, height }: Size): this {
    const [left, top] = [-x / scale, -y / scale];
    Object.assign(this.camera, {
      left,
      top,
      right: left + width / scale,
      bottom: top + height / scale,
    });
    this.camera.updateProjectionMatrix();
    for (const { mesh } of this.batches.values()) mesh.count = 0;
    this.used = 0;
    return this;
  }

  /** `outline` is "circle", "square" or a shape's points as JSON. */
  batch(outline: string): Batch {
    let batch = this.batches.get(outline);
    if (!batch) {
      batch = new Batch(geometryOf(outline));
      this.batches.set(outline, batch);
      this.scene.add(batch.mesh);
    }
    if (batch.mesh.count === 0) batch.mesh.renderOrder = this.used++;
    return batch;
  }
}

function geometryOf(outline: string): BufferGeometry {
  if (outline === "circle") return new CircleGeometry(1, 32);
  if (outline === "square") return new PlaneGeometry(2, 2);
  const points: Point[] = JSON.parse(outline);
  return new ShapeGeometry(new Shape(points.map(([x, y]) => new Vector2(x, y))));
}

export class ThreePainter implements Painter {
  private readonly renderer: WebGLRenderer;
  private readonly layers: Layer[] = [];
  private colors: Color[] = [];
  private outlines: string[] = [];
  private sized = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.autoClear = false;
  }

  forget(): void {
    this.colors = [];
    this.outlines = [];
    // A game that keeps making new shapes would otherwise keep every one on the graphics card.
    for (const { scene, batches } of this.layers) {
      for (const batch of batches.values()) batch.free();
      batches.clear();
      scene.clear();
    }
  }

  paint(list: Float32Array, names: Name[], size: Size): void {
    const { renderer, layers } = this;
    const sized = `${size.width} ${size.height} ${size.density}`;
    if (sized !== this.sized) renderer.setDrawingBufferSize(size.width, size.height, size.density);
    this.sized = sized;

    let at = 0;
    let depth = 0;
    const next = (): number => list[at++] as number;
    const look = (x: number, y: number, scale: number): Layer => {
      if (depth === layers.length) layers.push(new Layer());
      return (layers[depth++] as Layer).begin(x, y, scale, size);
    };
    let layer = look(0, 0, 1);
    while (at < list.length) {
      const op = next();
      if (op === Op.Camera) {
        layer = look(next(), next(), next());
        continue;
      }
      if (!DRAWN.has(op)) {
        throw new Error(`The Three.js renderer cannot draw: ${Op[op]?.toLowerCase()}`);
      }
      const number = next();
      this.colors[number] ??= new Color(names[number] as string);
      const color = this.colors[number];
      if (op === Op.Clear) {
        renderer.setClearColor(color);
        continue;
      }
      const alpha = next();
      if (op === Op.Dots) {
        const batch = layer.batch(next() ? "square" : "circle");
        for (let count = next(); count > 0; count--) {
          const x = next();
          const y = next();
          const radius = next();
          batch.add(color, alpha, x, y, radius, radius, 0);
        }
        continue;
      }
      const x = next();
      const y = next();
      const extent = next();
      if (op === Op.Circle) layer.batch("circle").add(color, alpha, x, y, extent, extent, 0);
      else if (op === Op.Rect) {
        const height = next();
        at++; // corners stay square
        layer
          .batch("square")
          .add(color, alpha, x + extent / 2, y + height / 2, extent / 2, height / 2, 0);
      } else {
        const angle = next();
        const shape = next();
        this.outlines[shape] ??= JSON.stringify(names[shape]);
        layer.batch(this.outlines[shape]).add(color, alpha, x, y, extent, extent, angle);
      }
    }

    renderer.clear(true, false, false);
    for (const { scene, camera, batches, used } of layers.slice(0, depth)) {
      if (!used) continue;
      for (const batch of batches.values()) batch.upload();
      renderer.render(scene, camera);
    }
  }
}
