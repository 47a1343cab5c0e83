// Draws `Effects.draw_grid`: a grid that ripples bend and colour. Each frame is computed from the
// ripples' ages.
import { type DrawList, Reader } from "./list";
import { type Paint, type Pen, Place, type Spot } from "./pen";

const FIELDS = 7;
const SPREADING = 0.55; // seconds for a ripple to reach its radius
const LINE = 1.3; // CSS pixels
const LINE_LIGHT = 0.75;
const TILE_LIGHT = 0.4;
const DIMMEST_TILE = 0.2; // a dimmer one would cost as many pixels, and hardly show
const FAINT = 0.04;
const RING_SIDES = 28;

/** The lines are bent at their crossings, and half way between them. */
class Node implements Spot {
  x = 0.5;
  y = 0.5;
  r = 0.5;
  g = 0.5;
  b = 0.5;
  opacity = 1;
  stirred = false;
}

interface Ripple {
  paint: Paint;
  x: number;
  y: number;
  radius: number;
  push: number;
  /** How far it has spread, and how much of its colour is left, each from 0 to 1. */
  spread: number;
  left: number;
}

const nodes: Node[] = [];
const at = new Place();
const tint: Paint = { r: 0.5, g: 0.5, b: 0.5, opacity: 1 };
const ends = [new Node(), new Node()] as const;

class Grid {
  private readonly left: number;
  private readonly top: number;
  private readonly step: number;
  private readonly across: number;
  private readonly down: number;

  constructor(list: Reader) {
    this.left = list.next();
    this.top = list.next();
    this.step = list.next() / 2;
    this.across = list.next() * 2 + 1;
    this.down = list.next() * 2 + 1;
    for (let n = 0; n < this.across * this.down; n++) {
      const node = (nodes[n] ??= new Node());
      node.x = this.left + (n % this.across) * this.step;
      node.y = this.top + Math.floor(n / this.across) * this.step;
      node.r = node.g = node.b = 0;
      node.stirred = false;
    }
  }

  stir({ paint, x, y, radius, push, spread, left }: Ripple): void {
    const { step, across, down } = this;
    const front = radius * spread * (2 - spread);
    const band = step * 1.5 + radius * 0.1;
    const reach = (spread < 1 ? front + band : radius) / step;
    const column = (x - this.left) / step;
    const row = (y - this.top) / step;
    for (let j = Math.max(0, Math.ceil(row - reach)); j < down && j < row + reach; j++) {
      for (let i = Math.max(0, Math.ceil(column - reach)); i < across && i < column + reach; i++) {
        const dx = (i - column) * step;
        const dy = (j - row) * step;
        const far = Math.sqrt(dx * dx + dy * dy) + 1e-6;
        const near = push ? Math.max(0, 1 - ((far - front) / band) ** 2) : 0;
        const crest = near * near * (1 - spread);
        const light = (crest * 0.8 + Math.max(0, 1 - far / front) * left) * paint.opacity;
        if (light < FAINT) continue;
        const node = this.node(i, j);
        node.stirred = true;
        node.r += paint.r * light;
        node.g += paint.g * light;
        node.b += paint.b * light;
        const moved = (push * crest) / Math.max(far, step); // the border stays where it is
        if (i > 0 && i < across - 1) node.x += dx * moved;
        if (j > 0 && j < down - 1) node.y += dy * moved;
      }
    }
  }

  draw(base: Paint, pen: Pen): void {
    const { across, down } = this;
    for (let n = 0; n < across * down; n++) {
      const node = nodes[n] as Node;
      // Colours that pile up keep their hue, and do not burn out to white.
      const dim = 1 / Math.max(1, node.r, node.g, node.b);
      node.r *= dim;
      node.g *= dim;
      node.b *= dim;
    }
    for (let j = 1; j < down; j += 2) for (let i = 1; i < across; i += 2) this.fill(i, j, pen);
    for (let n = 0; n < across * down; n++) {
      const node = nodes[n] as Node;
      node.r = node.r * LINE_LIGHT + base.r * base.opacity;
      node.g = node.g * LINE_LIGHT + base.g * base.opacity;
      node.b = node.b * LINE_LIGHT + base.b * base.opacity;
    }
    for (let j = 0; j < down; j += 2) drawLine(j * across, 1, across, pen);
    for (let i = 0; i < across; i += 2) drawLine(i, across, down, pen);
  }

  private fill(i: number, j: number, pen: Pen): void {
    const { r, g, b } = this.node(i, j);
    const most = Math.max(r, g, b);
    if (most <= DIMMEST_TILE) return;
    const light = (TILE_LIGHT * (most - DIMMEST_TILE)) / most;
    const grey = Math.min(r, g, b) * 0.6; // or colours that mix would turn muddy
    tint.r = (r - grey) * light;
    tint.g = (g - grey) * light;
    tint.b = (b - grey) * light;
    const first = this.node(i - 1, j - 1);
    pen.tile(
      tint,
      first,
      this.node(i + 1, j - 1),
      this.node(i + 1, j + 1),
      this.node(i - 1, j + 1),
    );
  }

  private node(i: number, j: number): Node {
    return nodes[j * this.across + i] as Node;
  }
}

/** Draws one grid line. A stretch that no ripple touches is drawn as a single segment. */
function drawLine(first: number, stride: number, count: number, pen: Pen): void {
  let from = nodes[first] as Node;
  for (let n = 1; n < count; n++) {
    const here = first + n * stride;
    const node = nodes[here] as Node;
    const last = n === count - 1;
    if (last || node.stirred || from.stirred || (nodes[here + stride] as Node).stirred) {
      pen.beam(from, node, LINE / pen.view.scale);
      from = node;
    }
  }
}

/** The flash in a ripple's middle, and the ring at its front. */
function drawWave({ paint, x, y, radius, spread }: Ripple, cell: number, pen: Pen): void {
  const flash = Math.min(radius, cell * 2.5) * 0.5;
  if (spread < 0.6) pen.glow(paint, 0.6 - spread, at.set(x, y, flash, flash, 0));
  const front = radius * spread * (2 - spread);
  const sides = radius > cell * 4 ? RING_SIDES * 2 : RING_SIDES;
  for (let n = 0; n <= sides; n++) {
    const end = ends[n & 1] as Node;
    end.x = x + Math.cos((n / sides) * Math.PI * 2) * front;
    end.y = y + Math.sin((n / sides) * Math.PI * 2) * front;
    end.r = paint.r;
    end.g = paint.g;
    end.b = paint.b;
    end.opacity = paint.opacity * (1 - spread) ** 2;
    if (n) pen.beam(ends[0], ends[1], (2 + 4 * (1 - spread)) / pen.view.scale);
  }
}

export function drawGrid(list: DrawList, pen: Pen): void {
  const base = pen.paintOf(list.next());
  const numbers = list.take(5);
  const grid = new Grid(new Reader(numbers));
  const now = list.time();
  for (const fields = new Reader(list.take(list.next() * FIELDS)); fields.more(); ) {
    const paint = pen.paintOf(fields.next());
    const x = fields.next();
    const y = fields.next();
    const radius = fields.next();
    const push = fields.next();
    const life = fields.next();
    const age = Math.max(1e-3, now - (fields.next() - life));
    const spread = Math.min(1, age / Math.min(life, SPREADING));
    const ripple = { paint, x, y, radius, push, spread, left: Math.max(0, 1 - age / life) };
    grid.stir(ripple);
    if (push && spread < 1) drawWave(ripple, numbers[2] as number, pen);
  }
  grid.draw(base, pen);
}
