// Fills the Three.js scene, in drawing order, with instanced meshes and runs of loose triangles.
import type { Scene } from "three";
import { Copies, type Run, Triangles } from "./batches";
import type { Outline } from "./outline";

/** By outline, and then by fill style: add 1 for light, and 2 for a rim. */
type Layer = Map<string, Copies[]>;

/** A layer lies over those before it. Within one, copies of different outlines may swap places. */
export class Figures {
  private layers: Layer[] = [];
  private meshes: Copies[] = [];
  private readonly loose: Triangles;
  private run: Run | undefined; // unless an instanced mesh has begun since
  private depth = 0;
  private order = 0;

  constructor(private readonly scene: Scene) {
    this.loose = new Triangles(scene);
  }

  begin(): void {
    this.depth = this.order = 0;
    this.run = undefined;
    this.loose.begin();
    for (const { mesh } of this.meshes) mesh.count = 0;
  }

  nextLayer(): void {
    this.depth++;
  }

  copies(outline: Outline, light: boolean, rim: boolean): Copies {
    const layer = (this.layers[this.depth] ??= new Map());
    let kinds = layer.get(outline.key);
    if (!kinds) layer.set(outline.key, (kinds = []));
    const kind = (light ? 1 : 0) + (rim ? 2 : 0);
    const copies: Copies = (kinds[kind] ??= this.keep(new Copies(outline, light, rim)));
    if (copies.mesh.count === 0) {
      copies.mesh.renderOrder = this.order++;
      this.run = undefined;
    }
    return copies;
  }

  /** What is added to these lies over everything so far. */
  triangles(): Triangles {
    if (!this.run) {
      this.run = this.loose.beginRun();
      this.run.renderOrder = this.order++;
    }
    return this.loose;
  }

  finish(): void {
    this.loose.finish();
    for (const copies of this.meshes) copies.finish();
  }

  /** Drops every outline's geometry. */
  forget(): void {
    for (const copies of this.meshes) {
      copies.free();
      this.scene.remove(copies.mesh);
    }
    this.layers = [];
    this.meshes = [];
  }

  private keep(copies: Copies): Copies {
    this.meshes.push(copies);
    this.scene.add(copies.mesh);
    return copies;
  }
}
