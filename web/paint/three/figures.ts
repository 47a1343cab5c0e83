// Fills the Three.js scene: each kind of shape in a layer is one instanced mesh.
import {
  type BufferGeometry,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  type Scene,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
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

const material = new MeshBasicMaterial({
  transparent: true,
  depthTest: false,
  side: DoubleSide,
  forceSinglePass: true,
  vertexColors: true,
});

function cornersOf(outline: Outline): Vector2[] {
  if (outline === "circle") {
    const corner = (n: number): Vector2 => new Vector2(Math.cos(n * TURN), Math.sin(n * TURN));
    return Array.from({ length: SIDES }, (_, n) => corner(n / SIDES));
  }
  const points: Point[] = JSON.parse(outline === "square" ? SQUARE : outline);
  return points.map(([x, y]) => new Vector2(x, y));
}

class Batch {
  readonly mesh: InstancedMesh;
  private colors = new InstancedBufferAttribute(new Float32Array(0), 4);

  constructor(geometry: BufferGeometry) {
    this.mesh = new InstancedMesh(geometry, material, 0);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  add({ color, alpha, x, y, sx, sy, angle }: Placing): void {
    const n = this.mesh.count++;
    if (n === this.colors.count) this.grow(Math.max(256, n * 2));
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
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

  finish(): void {
    const { mesh } = this;
    mesh.visible = mesh.count > 0;
    if (!mesh.visible) return;
    for (const attribute of [mesh.instanceMatrix, this.colors]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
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

/** A layer lies over those before it. Within one, figures of different outlines may swap places. */
export class Figures {
  private layers: Map<Outline, Batch>[] = [];
  private batches: Batch[] = [];
  private depth = 0;
  private order = 0;

  constructor(private readonly scene: Scene) {}

  begin(): void {
    this.depth = this.order = 0;
    for (const { mesh } of this.batches) mesh.count = 0;
  }

  nextLayer(): void {
    this.depth++;
  }

  add(outline: Outline, placing: Placing): void {
    const layer = (this.layers[this.depth] ??= new Map<Outline, Batch>());
    let batch = layer.get(outline);
    if (!batch) {
      batch = new Batch(new ShapeGeometry(new Shape(cornersOf(outline))));
      layer.set(outline, batch);
      this.batches.push(batch);
      this.scene.add(batch.mesh);
    }
    if (batch.mesh.count === 0) batch.mesh.renderOrder = this.order++;
    batch.add(placing);
  }

  finish(): void {
    for (const batch of this.batches) batch.finish();
  }

  /** Drops every outline's geometry. */
  forget(): void {
    for (const batch of this.batches) batch.free();
    this.scene.clear();
    this.layers = [];
    this.batches = [];
  }
}
