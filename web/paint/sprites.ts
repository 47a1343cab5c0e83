// Paints a sprite's steps into a bitmap.
import { cssStyle } from "../kit/colors";
import { paintImage, whenLoaded } from "../kit/images";
import type { Gradient, Sprite, Style } from "../protocol";
import type { Context } from "./context";

const LARGEST_BITMAP = 16_000_000; // pixels; iPhones refuse a larger canvas

function paintOf(context: Context, fill: string | Gradient): string | CanvasGradient {
  if (typeof fill === "string") return fill;
  const [colors, [x0, y0], [x1, y1], radial] = fill;
  const gradient = radial
    ? context.createRadialGradient(x0, y0, 0, x0, y0, Math.hypot(x1 - x0, y1 - y0))
    : context.createLinearGradient(x0, y0, x1, y1);
  for (const [n, color] of colors.entries()) gradient.addColorStop(n / (colors.length - 1), color);
  return gradient;
}

function paintPath(context: Context, path: Path2D, style: Style): void {
  const { fill, stroke, line = 1, alpha = 1, glow = 0, glow_color } = cssStyle(style);
  context.globalAlpha = alpha;
  if (glow) {
    const { a, b } = context.getTransform();
    const own = typeof fill === "string" ? fill : (fill?.[0][0] ?? stroke);
    context.shadowBlur = glow * Math.hypot(a, b); // shadows ignore the transform
    context.shadowColor = glow_color ?? own ?? "transparent";
  }
  if (fill) {
    context.fillStyle = paintOf(context, fill);
    context.fill(path);
    context.shadowBlur = 0;
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = line;
    context.stroke(path);
  }
  context.shadowBlur = 0;
}

/** `again` is called once an image that was missing from the picture has arrived. */
export function paintSprite(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  sprite: Sprite,
  density: number,
  again: () => void,
): void {
  const scale = Math.min(density, Math.sqrt(LARGEST_BITMAP / (sprite.width * sprite.height)));
  const width = Math.max(1, Math.round(sprite.width * scale));
  const height = Math.max(1, Math.round(sprite.height * scale));
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as Context;
  context.setTransform(width / sprite.width, 0, 0, height / sprite.height, width / 2, height / 2);
  context.lineCap = context.lineJoin = "round";
  whenLoaded(sprite, again);
  paintSteps(context, sprite);
  if (sprite.tint) tint(context, sprite.tint);
}

/** Pixel by pixel, since the canvas's own "multiply" leaves a fringe on soft edges. */
function tint(context: Context, color: string): void {
  const { width, height } = context.canvas;
  const picture = context.getImageData(0, 0, width, height);
  context.resetTransform();
  context.clearRect(0, 0, 1, 1);
  paintPath(context, new Path2D("M0 0H1V1H0Z"), { fill: color });
  const factors = context.getImageData(0, 0, 1, 1).data;
  picture.data.set(picture.data.map((value, n) => (value * (factors[n % 4] as number)) / 255));
  context.putImageData(picture, 0, 0);
}

function paintSteps(context: Context, sprite: Sprite): void {
  if (sprite.file) paintImage(context, sprite);
  for (const step of sprite.steps) {
    if (step[0] === "path") paintPath(context, new Path2D(step[1]), step[2]);
    else if (step[0] === "rect") {
      const path = new Path2D();
      path.roundRect(...step[1]);
      paintPath(context, path, step[2]);
    } else if (step[0] === "move") {
      context.save();
      context.translate(step[1], step[2]);
      context.rotate(step[3]);
      context.scale(step[4], step[5]);
    } else if (step[0] === "image") {
      const [, art, x, y, width, height] = step;
      context.save();
      context.translate(x + width / 2, y + height / 2);
      context.scale(width / art.width, height / art.height);
      paintSteps(context, art);
      context.restore();
    } else context.restore();
  }
}
