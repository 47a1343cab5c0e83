// For WebGL in software, where each instance costs as much as a draw call: a frame is one mesh.
import {
  BufferAttribute,
  DynamicDrawUsage,
  GLSL3,
  Mesh,
  RawShaderMaterial,
  type Scene,
} from "three";
import { type Figures, FLAT, type Outline, type Placing, upload } from "./figures";
import { Models } from "./models";

// The same picture as MeshBasicMaterial's, whose unused steps software would run for every pixel.
const material = new RawShaderMaterial({
  ...FLAT,
  glslVersion: GLSL3,
  vertexShader: `
    uniform mat4 projectionMatrix;
    in vec2 position;
    in vec4 color;
    flat out vec4 paint;
    void main() {
      paint = color;
      gl_Position = projectionMatrix * vec4(position, 0, 1);
    }`,
  fragmentShader: `
    flat in lowp vec4 paint;
    out lowp vec4 pixel;
    void main() { pixel = paint; }`,
});

export class Merged implements Figures {
  private readonly mesh = new Mesh(undefined, material);
  private readonly models = new Map<Outline, Models>();
  private positions = new Float32Array(0);
  private colors = new Uint32Array(0); // a byte a channel
  private indices = new Uint32Array(0);
  private corners = 0;
  private indexed = 0;
  private density = 1;

  constructor(scene: Scene) {
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.grow(16_384);
    scene.add(this.mesh);
  }

  begin(density: number): void {
    this.density = density;
    this.corners = this.indexed = 0;
  }

  nextLayer(): void {}

  add(outline: Outline, { color, alpha, x, y, sx, sy, angle }: Placing): void {
    let models = this.models.get(outline);
    if (!models) this.models.set(outline, (models = new Models(outline)));
    const { corners, triangles } = models.at(Math.abs(sx) * this.density);
    const first = this.corners;
    const needed = first + corners.length / 2;
    if (needed > this.colors.length) this.grow(needed * 2);
    const { positions, colors, indices, indexed } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const paint =
      byte(color.r) | (byte(color.g) << 8) | (byte(color.b) << 16) | (byte(alpha) << 24);
    for (let n = first, at = 0; n < needed; n++, at += 2) {
      const across = (corners[at] as number) * sx;
      const down = (corners[at + 1] as number) * sy;
      positions[n * 2] = x + across * cos - down * sin;
      positions[n * 2 + 1] = y + across * sin + down * cos;
      colors[n] = paint;
    }
    for (let n = 0; n < triangles.length; n++)
      indices[indexed + n] = first + (triangles[n] as number);
    this.corners = needed;
    this.indexed += triangles.length;
  }

  finish(): void {
    const { geometry } = this.mesh;
    geometry.setDrawRange(0, this.indexed);
    upload(this.corners, ...(Object.values(geometry.attributes) as BufferAttribute[]));
    upload(this.indexed, geometry.index as BufferAttribute);
  }

  forget(): void {
    this.models.clear();
  }

  private grow(corners: number): void {
    const { positions, colors, indices } = this;
    (this.positions = new Float32Array(corners * 2)).set(positions);
    (this.colors = new Uint32Array(corners)).set(colors);
    (this.indices = new Uint32Array(corners * 3)).set(indices); // no outline has more triangles than corners
    const changing = (...given: ConstructorParameters<typeof BufferAttribute>): BufferAttribute =>
      new BufferAttribute(...given).setUsage(DynamicDrawUsage);
    const { geometry } = this.mesh;
    geometry.dispose(); // the next render uploads the new buffers
    geometry.setAttribute("position", changing(this.positions, 2));
    geometry.setAttribute("color", changing(new Uint8Array(this.colors.buffer), 4, true));
    geometry.setIndex(changing(this.indices, 1));
  }
}

const byte = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 255);
