// The two kinds of mesh: many copies of one outline, and loose triangles that change every frame.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Scene,
  Sphere,
} from "three";
import { CORE, PALE, type Paint, type Place } from "../pen";
import { material } from "./material";
import type { Outline } from "./outline";

function newMesh(): InstancedMesh {
  const mesh = new InstancedMesh(new BufferGeometry(), material, 1);
  mesh.frustumCulled = mesh.matrixAutoUpdate = false;
  mesh.boundingSphere = new Sphere(); // or Three.js would work one out, to sort by
  mesh.instanceMatrix.array.fill(1, 8, 12); // white: see material.ts
  return mesh;
}

function upload(buffer: BufferAttribute | InterleavedBuffer, length: number): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, length);
  buffer.needsUpdate = true;
}

export class Copies {
  readonly mesh = newMesh();

  /** With a rim, the outline is there twice: pale, and then smaller in its own colour. */
  constructor({ corners, triangles }: Outline, light: boolean, rim: boolean) {
    this.mesh.count = 0;
    const sizes = rim ? [1, CORE] : [1];
    const places = sizes.flatMap((size) => corners.flatMap(({ x, y }) => [x * size, y * size, 0]));
    const finishes = sizes.flatMap((size) =>
      corners.flatMap(() => [0, 0, Number(light), rim && size === 1 ? PALE : 0]),
    );
    this.mesh.geometry
      .setIndex(sizes.flatMap((_, n) => triangles.map((corner) => corner + n * corners.length)))
      .setAttribute("position", new BufferAttribute(new Float32Array(places), 3))
      .setAttribute("color", new BufferAttribute(new Float32Array(finishes.length).fill(1), 4))
      .setAttribute("finish", new BufferAttribute(new Float32Array(finishes), 4));
  }

  add(paint: Paint, alpha: number, { x, y, sx, sy, angle }: Place): void {
    const n = this.mesh.count++;
    if (n === this.mesh.instanceMatrix.count) this.grow(Math.max(64, n * 2));
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const matrix = this.mesh.instanceMatrix.array;
    const at = n * 16;
    matrix[at] = sx * cos;
    matrix[at + 1] = sx * sin;
    matrix[at + 4] = -sy * sin;
    matrix[at + 5] = sy * cos;
    matrix[at + 8] = paint.r;
    matrix[at + 9] = paint.g;
    matrix[at + 10] = paint.b;
    matrix[at + 11] = solidity(paint, alpha);
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 15] = 1;
  }

  /** Marks what this frame added, to be uploaded. */
  finish(): void {
    this.mesh.visible = this.mesh.count > 0;
    if (this.mesh.visible) upload(this.mesh.instanceMatrix, this.mesh.count * 16);
  }

  /** The next render uploads the buffers anew. */
  free(): void {
    this.mesh.dispose();
    this.mesh.geometry.dispose();
  }

  private grow(capacity: number): void {
    const numbers = new Float32Array(capacity * 16);
    numbers.set(this.mesh.instanceMatrix.array);
    this.free();
    this.mesh.instanceMatrix = new InstancedBufferAttribute(numbers, 16).setUsage(DynamicDrawUsage);
  }
}

const STRIDE = 10; // a corner's place, colour and finish

/** A stretch of the loose triangles, which is drawn with one call. */
export type Run = InstancedMesh;

/** How an outline is filled: material.ts says what each part means. */
export interface Finish {
  fadeX: number;
  fadeY: number;
  light: number;
  pale: number;
}

/** All of a frame's loose triangles. They share one buffer, so they are uploaded at once. */
export class Triangles {
  private buffer = new InterleavedBuffer(new Float32Array(0), STRIDE);
  private index = new BufferAttribute(new Uint32Array(0), 1);
  private readonly runs: Run[] = [];
  private used = 0; // runs
  private corners = 0;
  private indices = 0;

  constructor(private readonly scene: Scene) {}

  begin(): void {
    this.used = this.corners = this.indices = 0;
  }

  beginRun(): Run {
    let run = this.runs[this.used++];
    if (!run) {
      this.runs.push((run = newMesh()));
      this.scene.add(run);
      this.share(run);
    }
    run.geometry.drawRange.start = this.indices;
    return run;
  }

  /** Begins a figure. Call `corner` for each of the outline's. */
  open({ corners, triangles }: Outline): void {
    const needed = Math.max(this.corners + corners.length, (this.indices + triangles.length) / 3);
    if (needed > this.buffer.count) this.grow(Math.max(4096, Math.ceil(needed * 2)));
    const index = this.index.array;
    for (const corner of triangles) index[this.indices++] = this.corners + corner;
  }

  /** (u, v) is where the corner is in its outline, which the `finish` may fade by. */
  corner(x: number, y: number, paint: Paint, alpha: number, u: number, v: number, finish: Finish) {
    const numbers = this.buffer.array;
    const at = this.corners++ * STRIDE;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = paint.r;
    numbers[at + 3] = paint.g;
    numbers[at + 4] = paint.b;
    numbers[at + 5] = solidity(paint, alpha);
    numbers[at + 6] = u * finish.fadeX;
    numbers[at + 7] = v * finish.fadeY;
    numbers[at + 8] = finish.light;
    numbers[at + 9] = finish.pale;
  }

  add(outline: Outline, paint: Paint, alpha: number, at: Place, finish: Finish, size = 1): void {
    this.open(outline);
    const cos = Math.cos(at.angle) * size;
    const sin = Math.sin(at.angle) * size;
    for (const { x, y } of outline.corners) {
      const across = x * at.sx;
      const down = y * at.sy;
      const left = at.x + across * cos - down * sin;
      this.corner(left, at.y + across * sin + down * cos, paint, alpha, x, y, finish);
    }
  }

  /** Marks what this frame added, to be uploaded. */
  finish(): void {
    let end = this.indices;
    for (let n = this.runs.length - 1; n >= 0; n--) {
      const run = this.runs[n] as Run;
      const { drawRange } = run.geometry;
      drawRange.count = n < this.used ? end - drawRange.start : 0;
      end -= drawRange.count;
      run.visible = drawRange.count > 0;
    }
    upload(this.buffer, this.corners * STRIDE);
    upload(this.index, this.indices);
  }

  private grow(capacity: number): void {
    const numbers = new Float32Array(capacity * STRIDE);
    const index = new Uint32Array(capacity * 3);
    numbers.set(this.buffer.array);
    index.set(this.index.array);
    for (const run of this.runs) run.geometry.dispose();
    this.buffer = new InterleavedBuffer(numbers, STRIDE).setUsage(DynamicDrawUsage);
    this.index = new BufferAttribute(index, 1).setUsage(DynamicDrawUsage);
    for (const run of this.runs) this.share(run);
  }

  private share({ geometry }: Run): void {
    geometry
      .setIndex(this.index)
      .setAttribute("position", new InterleavedBufferAttribute(this.buffer, 2, 0))
      .setAttribute("color", new InterleavedBufferAttribute(this.buffer, 4, 2))
      .setAttribute("finish", new InterleavedBufferAttribute(this.buffer, 4, 6));
  }
}

function solidity({ opacity }: Paint, alpha: number): number {
  return opacity * Math.min(1, Math.max(0, alpha));
}
