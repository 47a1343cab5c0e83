// The pixels that the pixel editor changes, their frames and their undo history.

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}
/** Red, green, blue and alpha as they lie in memory. 0 is transparent. */
export type Pixel = number;
export type Spot = [x: number, y: number];

const WIDEST_FRAME = 128;
const PART = 64; // a larger image that is no sheet is drawn on in squares of this size
const MOST_UNDOS = 200;

/** How the project's code cuts a file: a frame's width and height, the margin and the spacing. */
function cutIn(code: string, name: string): number[] | undefined {
  for (const [, file, rest = ""] of code.matchAll(/\bSheet\(\s*["']([^"']+)["']\s*,([^)]*)\)/g)) {
    const named = (key: string) => new RegExp(`${key}\\s*=\\s*(\\d+)`).exec(rest)?.[1];
    const [first, second] = rest.split(",");
    const cut = [
      named("width") ?? first,
      named("height") ?? second,
      named("margin") ?? 0,
      named("spacing") ?? 0,
    ].map(Number);
    if (file === name && cut.slice(0, 2).every((each) => each >= 1 && each <= WIDEST_FRAME))
      return cut;
  }
  return undefined;
}

/** In the order that `Sheet` counts them, and by the rule of kit/sheet.py. */
export function framesOf(name: string, width: number, height: number, code: string): Area[] {
  const cut = cutIn(code, name);
  const whole = Math.max(width, height) <= WIDEST_FRAME ? [width, height] : [PART, PART];
  const [wide = 1, high = 1, margin = 0, spacing = 0] = cut ?? whole;
  const along = (length: number, size: number): number[] => {
    const [room, step] = [length - margin + spacing, size + spacing];
    const count = Math.min(
      cut ? Math.floor(room / step) : Infinity,
      Math.ceil((room - margin) / step),
    );
    return Array.from({ length: count }, (_, n) => margin + n * step);
  };
  const frames = along(height, high).flatMap((y) =>
    along(width, wide).map((x) => ({
      x,
      y,
      width: Math.min(wide, width - x),
      height: Math.min(high, height - y),
    })),
  );
  return frames.length ? frames : framesOf(name, width, height, "");
}

export class Picture {
  private readonly undos: Map<number, Pixel>[] = [];
  private readonly redos: Map<number, Pixel>[] = [];
  private stroke: Map<number, Pixel> | undefined;

  constructor(
    readonly pixels: Uint32Array,
    readonly width: number,
  ) {}

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** What is drawn from here on is undone apart from what came before. */
  endStroke(): void {
    this.stroke = undefined;
  }

  /** Spots count from the frame's corner, and nothing is drawn outside it. */
  line(frame: Area, [x0, y0]: Spot, [x1, y1]: Spot, colour: Pixel): void {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let n = 0; n <= steps; n++)
      this.set(
        this.place(frame, [
          Math.round(x0 + ((x1 - x0) * n) / steps),
          Math.round(y0 + ((y1 - y0) * n) / steps),
        ]),
        colour,
      );
  }

  fill(frame: Area, start: Spot, colour: Pixel): void {
    const [old, waiting] = [this.at(frame, start), [start]];
    for (const [x, y] of old === colour || old === undefined ? [] : waiting) {
      if (this.at(frame, [x, y]) !== old) continue;
      this.set(this.place(frame, [x, y]), colour);
      waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
  }

  at(frame: Area, spot: Spot): Pixel | undefined {
    return this.pixels[this.place(frame, spot)];
  }

  /** Each gives one of the pixels that it changed, if it changed any. */
  undo = (): Spot | undefined => this.swap(this.undos, this.redos);
  redo = (): Spot | undefined => this.swap(this.redos, this.undos);

  /** The commonest first. */
  colours(): Pixel[] {
    const counts = new Map<Pixel, number>();
    for (const each of this.pixels)
      if (each >>> 24 === 255) counts.set(each, (counts.get(each) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  }

  private place(frame: Area, [x, y]: Spot): number {
    const inside = x >= 0 && y >= 0 && x < frame.width && y < frame.height;
    return inside ? (frame.y + y) * this.width + frame.x + x : -1;
  }

  private set(place: number, colour: Pixel): void {
    const old = this.pixels[place];
    if (old === undefined || old === colour) return;
    if (!this.stroke) {
      this.stroke = new Map();
      if (this.undos.push(this.stroke) > MOST_UNDOS) this.undos.shift();
      this.redos.length = 0;
    }
    if (!this.stroke.has(place)) this.stroke.set(place, old);
    this.pixels[place] = colour;
  }

  private swap(from: Map<number, Pixel>[], to: Map<number, Pixel>[]): Spot | undefined {
    this.endStroke();
    const stroke = from.pop();
    if (!stroke) return undefined;
    to.push(new Map([...stroke.keys()].map((place) => [place, this.pixels[place] ?? 0])));
    for (const [place, colour] of stroke) this.pixels[place] = colour;
    const [first = 0] = stroke.keys();
    return [first % this.width, Math.floor(first / this.width)];
  }
}
