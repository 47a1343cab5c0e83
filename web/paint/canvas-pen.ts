// Crowds, glows and the grid on a 2D canvas. Use it between the context's `save` and `restore`.
import type { Name, Point } from "../protocol";
import { readColor } from "./colors";
import { CORE, PALE, type Paint, type Pen, type Place, type Spot, type View } from "./pen";

const GLOW_STOPS = 8;
const GLOW_PIXELS = 64;

export class CanvasPen implements Pen {
  readonly view: View = { left: 0, top: 0, right: 1, bottom: 1, scale: 1 };
  private context!: CanvasRenderingContext2D;
  private names: Name[] = [];
  private camera = new DOMMatrix();
  private paints: Paint[] = [];
  private paths: Path2D[] = [];
  private readonly glows = new Map<Paint, OffscreenCanvas>();
  private readonly fades = new Map<Paint, CanvasGradient>();

  /** The context's transform must be the camera's. */
  begin(context: CanvasRenderingContext2D, names: Name[], density: number): void {
    this.context = context;
    this.names = names;
    const { a, d, e, f } = (this.camera = context.getTransform());
    const { width, height } = context.canvas;
    const edges = { left: -e / a, top: -f / d, right: (width - e) / a, bottom: (height - f) / d };
    Object.assign(this.view, edges, { scale: a / density });
    context.lineCap = "butt";
  }

  forget(): void {
    this.paints = [];
    this.paths = [];
    this.glows.clear();
    this.fades.clear();
  }

  paintOf(name: number): Paint {
    return (this.paints[name] ??= readColor(this.names[name] as string));
  }

  body(shape: number, paint: Paint, alpha: number, at: Place, rim: boolean): void {
    const { context } = this;
    this.prepare(false, alpha, at);
    if (rim) {
      context.fillStyle = css(paint, 1, PALE);
      context.fill(this.path(shape));
      context.scale(CORE, CORE);
    }
    context.fillStyle = css(paint);
    context.fill(this.path(shape));
  }

  bar(paint: Paint, alpha: number, at: Place): void {
    this.prepare(false, alpha, at);
    this.context.fillStyle = css(paint);
    this.context.fillRect(-1, -1, 2, 2);
  }

  glow(paint: Paint, alpha: number, at: Place): void {
    let image = this.glows.get(paint);
    if (!image) this.glows.set(paint, (image = glowOf(paint)));
    this.prepare(true, alpha, at);
    this.context.drawImage(image, -1, -1, 2, 2);
  }

  trail(shape: number, paint: Paint, alpha: number, at: Place): void {
    const { context } = this;
    let fade = this.fades.get(paint);
    if (!fade)
      this.fades.set(paint, (fade = faded(context.createLinearGradient(0, 0, -1, 0), paint)));
    this.prepare(true, alpha, at);
    context.fillStyle = fade;
    context.fill(this.path(shape));
  }

  beam(from: Spot, to: Spot, width: number): void {
    const { context } = this;
    this.prepare(true, 1);
    context.strokeStyle = css(to);
    context.lineWidth = width;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }

  tile(paint: Paint, ...corners: Spot[]): void {
    const { context } = this;
    this.prepare(true, 1);
    context.fillStyle = css(paint);
    context.beginPath();
    for (const { x, y } of corners) context.lineTo(x, y);
    context.fill();
  }

  private prepare(light: boolean, alpha: number, at?: Place): void {
    const { context } = this;
    context.globalCompositeOperation = light ? "lighter" : "source-over";
    context.globalAlpha = Math.min(1, Math.max(0, alpha));
    context.setTransform(this.camera);
    if (!at) return;
    const cos = Math.cos(at.angle);
    const sin = Math.sin(at.angle);
    context.transform(at.sx * cos, at.sx * sin, -at.sy * sin, at.sy * cos, at.x, at.y);
  }

  private path(shape: number): Path2D {
    return (this.paths[shape] ??= new Path2D(`M${(this.names[shape] as Point[]).join("L")}Z`));
  }
}

function css({ r, g, b, opacity }: Paint, alpha = 1, pale = 0): string {
  const level = (share: number): number => Math.round(255 * (share + (1 - share) * pale));
  return `rgb(${level(r)} ${level(g)} ${level(b)} / ${(opacity * alpha).toFixed(3)})`;
}

/** The same curve as in three/material.ts. */
function faded(gradient: CanvasGradient, paint: Paint): CanvasGradient {
  for (let n = 0; n <= GLOW_STOPS; n++) {
    gradient.addColorStop(n / GLOW_STOPS, css(paint, (1 - (n / GLOW_STOPS) ** 2) ** 3));
  }
  return gradient;
}

function glowOf(paint: Paint): OffscreenCanvas {
  const image = new OffscreenCanvas(GLOW_PIXELS, GLOW_PIXELS);
  const context = image.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const half = GLOW_PIXELS / 2;
  context.fillStyle = faded(context.createRadialGradient(half, half, 0, half, half, half), paint);
  context.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
  return image;
}
