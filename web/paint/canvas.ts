// Paints a draw list on a 2D canvas.
import type { Name, Point, Sprite } from "../protocol";
import { Op, type Painter, type Size } from "./list";
import { paintSprite } from "./sprites";

const ALIGNMENTS = ["left", "center", "right"] as const;
const TURN = Math.PI * 2;
const STRETCH = 1.25; // how far a bitmap is enlarged before it is painted anew
// A still sprite this many pixels wide is set on whole pixels, and copied rather than resampled.
const BACKDROP = 256;

interface Bitmap {
  image: HTMLCanvasElement | ImageBitmap;
  density: number;
}

export class CanvasPainter implements Painter {
  private context?: CanvasRenderingContext2D;
  private bitmaps: Bitmap[] = [];
  private paths: Path2D[] = [];
  private typeface = "";
  // Setting a context's property parses it, even to the same value.
  private fill = "";
  private stroke = "";
  private fontSize = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  forget(): void {
    this.bitmaps.forEach(free);
    this.bitmaps = [];
    this.paths = [];
  }

  paint(list: Float32Array, names: Name[], size: Size): void {
    const context = this.prepare(size);
    const { width, height } = this.canvas;
    const densityX = width / size.width;
    const densityY = height / size.height;
    let [scaleX, scaleY, left, top] = [densityX, densityY, 0, 0];
    let at = 0;
    let alpha = 1;
    let moved = true; // whether the transform is other than the camera's
    const next = (): number => list[at++] as number;
    const name = (): string => names[next()] as string;
    const place = (x: number, y: number, sx: number, sy: number, angle: number): void => {
      const cos = angle ? Math.cos(angle) : 1;
      const sin = angle ? Math.sin(angle) : 0;
      const a = scaleX * sx;
      const d = scaleY * sy;
      context.setTransform(
        a * cos,
        a * sin,
        -d * sin,
        d * cos,
        left + x * scaleX,
        top + y * scaleY,
      );
      moved = true;
    };
    context.globalAlpha = 1;
    context.globalCompositeOperation = "source-over";

    while (at < list.length) {
      const op = next();
      if (op === Op.Camera) {
        left = next() * densityX;
        top = next() * densityY;
        const scale = next();
        scaleX = scale * densityX;
        scaleY = scale * densityY;
        moved = true;
        continue;
      }
      if (op === Op.Light) {
        context.globalCompositeOperation = next() ? "lighter" : "source-over";
        continue;
      }
      const number = next();
      const color = names[number] as string;
      const opacity = op === Op.Clear ? 1 : Math.min(1, Math.max(0, next()));
      if (opacity !== alpha) context.globalAlpha = alpha = opacity;
      if (moved && op !== Op.Sprite && op !== Op.Shape) {
        context.setTransform(scaleX, 0, 0, scaleY, left, top);
        moved = false;
      }
      if (op === Op.Arc || op === Op.Line) this.strokeWith(context, color);
      else if (op !== Op.Sprite && color !== this.fill) context.fillStyle = this.fill = color;

      switch (op) {
        case Op.Clear:
          context.fillRect(-left / scaleX, -top / scaleY, width / scaleX, height / scaleY);
          break;
        case Op.Sprite: {
          const sprite = names[number] as Sprite;
          const x = next();
          const y = next();
          const sx = next();
          const sy = next();
          const angle = next();
          const { image } = this.bitmap(number, sprite, scaleX * Math.max(1, sy));
          const { width: w, height: h } = sprite;
          if (
            image.width > BACKDROP &&
            image.width === Math.round(w * scaleX) &&
            sx === 1 &&
            sy === 1 &&
            !angle
          ) {
            const corner = [left + (x - w / 2) * scaleX, top + (y - h / 2) * scaleY] as const;
            context.setTransform(1, 0, 0, 1, Math.round(corner[0]), Math.round(corner[1]));
            context.drawImage(image, 0, 0);
            moved = true;
          } else if (sx === sy && !angle) {
            if (moved) context.setTransform(scaleX, 0, 0, scaleY, left, top);
            moved = false;
            context.drawImage(image, x - (w * sx) / 2, y - (h * sx) / 2, w * sx, h * sx);
          } else {
            place(x, y, sx, sy, angle);
            context.drawImage(image, -w / 2, -h / 2, w, h);
          }
          break;
        }
        case Op.Shape: {
          const x = next();
          const y = next();
          const scale = next();
          place(x, y, scale, scale, next());
          const shape = next();
          this.paths[shape] ??= new Path2D(`M${(names[shape] as Point[]).join("L")}Z`);
          context.fill(this.paths[shape]);
          break;
        }
        case Op.Circle:
          context.beginPath();
          context.arc(next(), next(), Math.max(0, next()), 0, TURN);
          context.fill();
          break;
        case Op.Rect: {
          const x = next();
          const y = next();
          const w = next();
          const h = next();
          const radius = next();
          if (radius > 0) {
            context.beginPath();
            context.roundRect(x, y, w, h, radius);
            context.fill();
          } else context.fillRect(x, y, w, h);
          break;
        }
        case Op.Arc: {
          const x = next();
          const y = next();
          const radius = Math.max(0, next());
          context.lineWidth = next();
          context.beginPath();
          context.arc(x, y, radius, next(), next());
          context.stroke();
          break;
        }
        case Op.Line:
        case Op.Polygon:
          context.lineWidth = next();
          context.beginPath();
          for (let count = next(); count > 0; count--) context.lineTo(next(), next());
          if (op === Op.Line) context.stroke();
          else context.fill();
          break;
        case Op.Dots: {
          const square = next();
          for (let count = next(); count > 0; count--) {
            const x = next();
            const y = next();
            const radius = next();
            if (square) context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
            else {
              context.beginPath();
              context.arc(x, y, radius, 0, TURN);
              context.fill();
            }
          }
          break;
        }
        case Op.Text: {
          const x = next();
          const y = next();
          const fontSize = next();
          const text = name();
          if (fontSize !== this.fontSize)
            context.font = this.typeface.replace("SIZE", `${fontSize}px`);
          this.fontSize = fontSize;
          context.textAlign = ALIGNMENTS[next()] ?? "center";
          const outline = name();
          if (outline) {
            this.strokeWith(context, outline);
            context.lineWidth = fontSize / 5;
            context.strokeText(text, x, y);
          }
          context.fillText(text, x, y);
          break;
        }
      }
    }
  }

  private prepare(size: Size): CanvasRenderingContext2D {
    const { canvas } = this;
    const width = Math.round(size.width * size.density);
    const height = Math.round(size.height * size.density);
    if (this.context && canvas.width === width && canvas.height === height) return this.context;
    Object.assign(canvas, { width, height });
    // Not before the first frame: an opaque canvas is black, and would hide the page's backdrop.
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    const { fontWeight, fontFamily } = getComputedStyle(canvas);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    this.typeface = `${fontWeight} SIZE ${fontFamily}`;
    this.fill = this.stroke = "";
    this.fontSize = 0;
    this.context = context;
    return context;
  }

  private strokeWith(context: CanvasRenderingContext2D, color: string): void {
    if (color !== this.stroke) context.strokeStyle = this.stroke = color;
  }

  private bitmap(number: number, sprite: Sprite, density: number): Bitmap {
    const cached = this.bitmaps[number];
    if (cached && density <= cached.density * STRETCH) return cached;
    if (cached) free(cached);
    const canvas = document.createElement("canvas");
    paintSprite(canvas, sprite, density);
    const bitmap: Bitmap = { image: canvas, density };
    this.bitmaps[number] = bitmap;
    // An ImageBitmap is quicker to draw, but a picture from a file has yet to arrive in its canvas.
    if (!sprite.file) {
      void createImageBitmap(canvas).then((image) => {
        free(bitmap);
        bitmap.image = image;
        if (this.bitmaps[number] !== bitmap) free(bitmap);
      });
    }
    return bitmap;
  }
}

/** Safari frees a picture's memory late unless it is emptied. */
function free({ image }: Bitmap): void {
  if (image instanceof ImageBitmap) image.close();
  else image.width = image.height = 0;
}
