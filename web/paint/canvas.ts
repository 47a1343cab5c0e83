// Paints a draw list on a 2D canvas.
import { stampPixels } from "../kit/pixels";
import type { Name, Point, Sprite } from "../protocol";
import { Bitmaps } from "./bitmaps";
import { CanvasPen } from "./canvas-pen";
import { type Figure, readFigures } from "./figures";
import { FONT_SIZE, Lettering } from "./lettering";
import { PENNED } from "./light";
import { DrawList, Op, type Painter, Reader, type Size } from "./list";
import { type Camera, Moment } from "./moment";
import { eachBurst, Spark } from "./sparks";
import { repaint } from "./still";

const TURN = Math.PI * 2;
// In pixels. A large or wide sprite is set on whole pixels wherever it is.
const [WIDE, LARGE, HUGE] = [256, 80 * 80, 250 * 250];
const SMALLEST_TEXT = 12; // CSS pixels, however far the camera is

/** What the context's transform is. Setting it is a call, so it is set only when it must change. */
enum Space {
  Other,
  Camera,
  Mirror, // the camera's, with x negated
  Pixels,
}

export class CanvasPainter implements Painter {
  private context!: CanvasRenderingContext2D;
  private readonly bitmaps = new Bitmaps();
  private readonly lettering = new Lettering();
  private readonly canvasPen = new CanvasPen();
  private paths: Path2D[] = [];
  private width = 0; // in pixels
  private height = 0;
  private readonly camera = { left: 0.0, top: 0.0, scaleX: 1.0, scaleY: 1.0 }; // to pixels
  private space = Space.Other;
  // Setting a context's property parses it, even to the same value.
  private set = unset();

  constructor(private readonly canvas: HTMLCanvasElement) {
    // A graphics card that is reset takes the bitmaps and the context's settings with it.
    canvas.addEventListener("contextrestored", () => {
      this.bitmaps.forget();
      this.forget();
      this.width = 0;
      repaint();
    });
  }

  forget(): void {
    this.bitmaps.renumber();
    this.lettering.forget();
    this.canvasPen.forget();
    this.paths = [];
  }

  review(): void {
    this.bitmaps.review();
  }

  paint(numbers: Float32Array, names: Name[], size: Size, moment = new Moment()): void {
    this.prepare(size);
    const { context, set } = this;
    const list = new DrawList(numbers, moment);
    this.look([0, 0, 1], size);
    this.lighten(false);
    while (list.more()) {
      const op: Op = list.next();
      const draw = PENNED[op];
      if (draw) {
        this.enter(Space.Camera);
        context.save();
        this.canvasPen.begin(context, names, size.density);
        draw(list, this.canvasPen);
        context.restore();
      } else if (op === Op.Camera) this.look(list.camera(), size);
      else if (op === Op.Moving) this.look(list.moving(), size);
      else if (op === Op.Figures) this.figures(list, names);
      else if (op === Op.Sparks) this.bursts(list, names);
      else if (op === Op.Light) this.lighten(list.next() > 0);
      else {
        const number = list.next();
        const alpha = op === Op.Clear ? 1 : Math.min(1, Math.max(0, list.next()));
        if (alpha !== set.alpha) context.globalAlpha = set.alpha = alpha;
        if (op === Op.Sprite) {
          const sprite = names[number] as Sprite;
          this.stamp(
            number,
            sprite,
            list.next(),
            list.next(),
            list.next(),
            list.next(),
            list.next(),
          );
        } else if (op === Op.Arc || op === Op.Line) this.stroke(op, list, names[number] as string);
        else if (op === Op.Text) this.write(list, names[number] as string, names);
        else this.fill(op, list, names[number] as string, names);
      }
    }
    this.bitmaps.endFrame();
    this.lettering.endFrame();
  }

  private stamp(
    number: number,
    sprite: Sprite,
    x: number,
    y: number,
    scale: number,
    angle: number,
    facing: number,
  ): void {
    const { context, camera } = this;
    const density = camera.scaleX * Math.max(1, scale);
    const bitmap = this.bitmaps.get(number, sprite, density);
    const { image, pixelsWide, pixelsHigh } = bitmap;
    const w = sprite.width * scale;
    const h = sprite.height * scale;
    const pixels = pixelsWide * pixelsHigh;
    if (!this.set.alpha) return; // it was only preloaded
    if (!sprite.smooth) {
      stampPixels(context, camera, image, x, y, w, h, angle, facing);
      this.space = Space.Other;
      return;
    }
    const upright = !angle && Math.abs(facing) === 1;
    const large = pixels >= LARGE || pixelsWide > WIDE;
    // Copying pixels is sharp, and without a graphics card several times as quick as resampling
    // them. It would make a small moving sprite jitter, so that must be at whole coordinates.
    if (
      upright &&
      scale === 1 &&
      (large || (facing === 1 && Number.isInteger(x) && Number.isInteger(y))) &&
      pixelsWide === Math.round(w * camera.scaleX)
    ) {
      this.enter(Space.Pixels);
      const left = Math.round(camera.left + x * camera.scaleX - pixelsWide / 2);
      const top = Math.round(camera.top + y * camera.scaleY - pixelsHigh / 2);
      context.drawImage(facing < 0 ? this.bitmaps.mirror(bitmap) : image, left, top);
      return;
    }
    // Smoothing doubles the cost, and cannot be seen on a huge sprite that is fading.
    const rough = this.set.alpha < 1 && scale >= 1 && pixels >= HUGE * devicePixelRatio ** 2;
    if (rough) context.imageSmoothingEnabled = false;
    if (upright) {
      this.enter(facing < 0 ? Space.Mirror : Space.Camera);
      context.drawImage(image, x * facing - w / 2, y - h / 2, w, h);
    } else {
      this.place(x, y, facing, 1, angle);
      context.drawImage(image, -w / 2, -h / 2, w, h);
    }
    if (rough) context.imageSmoothingEnabled = true;
  }

  private figures(list: DrawList, names: Name[]): void {
    const back = names[list.next()] as string;
    const height = list.next();
    const figures = readFigures(list);
    if (this.set.alpha !== 1) this.context.globalAlpha = this.set.alpha = 1;
    const barred = new Map<number, Figure[]>(); // by colour, which is slow to change
    for (const figure of figures) {
      const { sprite, x, y, rise, facing, barWidth, barColor } = figure;
      this.stamp(sprite, names[sprite] as Sprite, x, y - rise, 1, 0, facing);
      if (barWidth && !barred.get(barColor)?.push(figure)) barred.set(barColor, [figure]);
    }
    this.enter(Space.Camera);
    for (const [color, group] of barred) {
      for (const edge of [1, 0]) {
        this.brush(edge ? back : (names[color] as string));
        for (const { x, y, barRise, barWidth, health } of group) {
          this.bar(x, y - barRise, barWidth, height, health, edge);
        }
      }
    }
  }

  private stroke(op: Op.Arc | Op.Line, list: Reader, color: string): void {
    const { context } = this;
    this.enter(Space.Camera);
    context.beginPath();
    if (op === Op.Arc) {
      const x = list.next();
      const y = list.next();
      const radius = Math.max(0, list.next());
      this.pen(color, list.next());
      context.arc(x, y, radius, list.next(), list.next());
    } else {
      this.pen(color, list.next());
      for (let count = list.next(); count > 0; count--) context.lineTo(list.next(), list.next());
    }
    context.stroke();
  }

  private fill(op: Op, list: Reader, color: string, names: Name[]): void {
    const { context } = this;
    this.brush(color);
    if (op !== Op.Shape) this.enter(op === Op.Clear ? Space.Pixels : Space.Camera);
    switch (op) {
      case Op.Clear:
        context.fillRect(0, 0, this.width, this.height);
        break;
      case Op.Circle:
        this.disc(list.next(), list.next(), list.next());
        break;
      case Op.Rect:
        this.box(list.next(), list.next(), list.next(), list.next(), list.next());
        break;
      case Op.Bars: {
        const back = names[list.next()] as string;
        const height = list.next();
        this.bars(list.take(list.next() * 4), height, color, back);
        break;
      }
      case Op.Shape: {
        const x = list.next();
        const y = list.next();
        const scale = list.next();
        this.place(x, y, scale, scale, list.next());
        this.outline(list.next(), names);
        break;
      }
      case Op.Polygon:
        list.next(); // it has no line
        context.beginPath();
        for (let count = list.next(); count > 0; count--) context.lineTo(list.next(), list.next());
        context.fill();
        break;
    }
  }

  private bursts(list: DrawList, names: Name[]): void {
    const { context } = this;
    eachBurst(list, (color, alpha, kind) => {
      context.globalAlpha = this.set.alpha = alpha;
      this.brush(names[color] as string);
      this.enter(Space.Camera);
      return (x, y, radius, angle) => {
        if (kind === Spark.Round) this.disc(x, y, radius);
        else if (kind < 0) context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
        else {
          this.place(x, y, radius, radius, angle);
          this.outline(kind, names);
        }
      };
    });
  }

  private outline(shape: number, names: Name[]): void {
    this.paths[shape] ??= new Path2D(`M${(names[shape] as Point[]).join("L")}Z`);
    this.context.fill(this.paths[shape]);
  }

  private disc(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), 0, TURN);
    this.context.fill();
  }

  private box(x: number, y: number, width: number, height: number, radius: number): void {
    if (radius > 0) {
      this.context.beginPath();
      this.context.roundRect(x, y, width, height, radius);
      this.context.fill();
    } else this.context.fillRect(x, y, width, height);
  }

  private bars(numbers: Float32Array, height: number, color: string, back: string): void {
    for (const edge of [1, 0]) {
      this.brush(edge ? back : color);
      for (const list = new Reader(numbers); list.more(); ) {
        this.bar(list.next(), list.next(), list.next(), height, list.next(), edge);
      }
    }
  }

  /** With an `edge` of 1, this is the slot behind the bar. */
  private bar(x: number, y: number, width: number, height: number, share: number, edge: number) {
    const shown = edge ? width + 2 : width * Math.min(1, Math.max(0, share));
    this.context.fillRect(x - width / 2 - edge, y - height / 2 - edge, shown, height + 2 * edge);
  }

  private write(list: Reader, color: string, names: Name[]): void {
    const { left, top, scaleX, scaleY } = this.camera;
    const x = left + list.next() * scaleX;
    const y = top + list.next() * scaleY;
    const wanted = Math.round(list.next() * scaleY * 4) / 4; // so that a slow zoom keeps its bitmaps
    const size = wanted > 0 ? Math.max(wanted, SMALLEST_TEXT * devicePixelRatio) : 0;
    const text = names[list.next()] as string;
    const align = list.next();
    const outline = names[list.next()] as string | undefined;
    this.enter(Space.Pixels);
    this.lettering.write(this.context, { text, size, color, outline, align }, x, y);
  }

  private brush(color: string): void {
    if (color !== this.set.fill) this.context.fillStyle = this.set.fill = color;
  }

  private pen(color: string, line: number): void {
    const { context, set } = this;
    if (color !== set.stroke) context.strokeStyle = set.stroke = color;
    if (line !== set.line) context.lineWidth = set.line = line;
  }

  private lighten(on: boolean): void {
    if (on !== this.set.light)
      this.context.globalCompositeOperation = on ? "lighter" : "source-over";
    this.set.light = on;
  }

  private look([x, y, scale]: Camera, size: Size): void {
    const { camera } = this;
    const across = this.width / size.width;
    const down = this.height / size.height;
    camera.left = x * across;
    camera.top = y * down;
    camera.scaleX = scale * across;
    camera.scaleY = scale * down;
    if (this.space !== Space.Pixels) this.space = Space.Other;
  }

  private enter(space: Space): void {
    if (space === this.space) return;
    if (space === Space.Pixels) this.context.setTransform(1, 0, 0, 1, 0, 0);
    else if (this.space === Space.Camera || this.space === Space.Mirror) this.context.scale(-1, 1);
    else this.place(0, 0, space === Space.Mirror ? -1 : 1, 1, 0);
    this.space = space;
  }

  /** Moves the origin to a point of the world, then rotates and scales about it. */
  private place(x: number, y: number, sx: number, sy: number, angle: number): void {
    const { left, top, scaleX, scaleY } = this.camera;
    const cos = angle ? Math.cos(angle) : 1;
    const sin = angle ? Math.sin(angle) : 0;
    const a = scaleX * sx;
    const d = scaleY * sy;
    this.context.setTransform(
      a * cos,
      a * sin,
      -d * sin,
      d * cos,
      left + x * scaleX,
      top + y * scaleY,
    );
    this.space = Space.Other;
  }

  private prepare(size: Size): void {
    const { canvas } = this;
    const width = Math.round(size.width * size.density);
    const height = Math.round(size.height * size.density);
    if (this.context && width === this.width && height === this.height) return;
    Object.assign(canvas, { width, height });
    Object.assign(this, { width, height, space: Space.Other, set: unset() });
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    const { fontWeight, fontFamily } = getComputedStyle(canvas);
    this.context.lineCap = this.context.lineJoin = "round";
    this.context.font = `${fontWeight} ${FONT_SIZE}px ${fontFamily}`;
  }
}

function unset() {
  return { alpha: 1, light: false, fill: "", stroke: "", line: 0 };
}
