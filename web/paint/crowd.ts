// Draws `Frame.crowd`. Python sends each member once, and its glow, trail, health bar and
// off-screen arrow are added here.
import { type DrawList, Reader } from "./list";
import { type Paint, type Pen, Place } from "./pen";

const FIELDS = 10;
const GLOW_ALPHA = 0.52;
const TRAIL_ALPHA = 0.6;
/** Beyond this many in sight, halos shrink: they would wash the picture out, and slow it. */
const BRIGHT = 16;
const MOST_ARROWS = 16;
const ARROW_INSET = 14; // CSS pixels
const WHITE: Paint = { r: 1, g: 1, b: 1, opacity: 1 };
const at = new Place();

class Member {
  shape = 0;
  color = 0;
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  scale = 0.5;
  angle = 0.5;
  health = 0.5;
  steps = 0.5;

  read(list: Reader, lag: number): void {
    this.shape = list.next();
    this.color = list.next();
    this.x = list.next();
    this.y = list.next();
    this.x -= (this.dx = list.next()) * lag;
    this.y -= (this.dy = list.next()) * lag;
    this.scale = list.next();
    this.angle = list.next();
    this.health = list.next();
    this.steps = list.next();
  }
}

const pool: Member[] = [];

export function drawCrowd(list: DrawList, pen: Pen): void {
  const lag = list.lag();
  const glow = list.next();
  const trail = list.next();
  const light = list.next();
  const rim = list.next() > 0;
  const arrow = list.next();
  const numbers = new Reader(list.take(list.next() * FIELDS));

  const { left, top, right, bottom } = pen.view;
  const seen: Member[] = [];
  const beyond: Member[] = [];
  for (let n = 0; numbers.more(); n++) {
    const member = (pool[n] ??= new Member());
    member.read(numbers, lag);
    const { x, y, dx, dy, scale, steps } = member;
    const outside = Math.max(left - x, x - right, top - y, y - bottom);
    if (outside > 0) beyond.push(member);
    const reach = scale * Math.max(2, glow) + (Math.abs(dx) + Math.abs(dy)) * steps;
    if (outside < reach) seen.push(member);
  }

  const share = Math.min(1, Math.sqrt(BRIGHT / seen.length));
  const halo = 1 + (glow - 1) * share;
  for (const { color, x, y, dx, dy, scale, steps } of glow || trail >= 0 ? seen : []) {
    const paint = pen.paintOf(light < 0 ? color : light);
    if (glow) pen.glow(paint, GLOW_ALPHA, at.set(x, y, scale * halo, scale * halo, 0));
    if (trail >= 0 && steps && (dx || dy)) {
      at.set(x, y, Math.sqrt(dx * dx + dy * dy) * steps, scale, Math.atan2(dy, dx));
      pen.trail(trail, paint, TRAIL_ALPHA * (0.5 + share / 2), at);
    }
  }
  pen.expect?.(seen.length);
  for (const { shape, color, x, y, scale, angle } of seen) {
    pen.body(shape, pen.paintOf(color), 1, at.set(x, y, scale, scale, angle), rim);
  }
  for (const member of seen) if (member.health < 1) drawBar(member, pen);
  if (arrow >= 0) for (const member of beyond.slice(0, MOST_ARROWS)) point(member, arrow, pen);
}

function drawBar({ x, y, scale, health }: Member, pen: Pen): void {
  const above = y - scale * 1.8 - 2 / pen.view.scale;
  const half = Math.max(scale / 14, 1 / pen.view.scale);
  const full = scale * Math.max(0, health);
  pen.bar(WHITE, 0.18, at.set(x, above, scale, half, 0));
  pen.bar(WHITE, 0.8, at.set(x - scale + full, above, full, half, 0));
}

/** Draws an arrow at the window's edge, pointing to a member that is off screen. */
function point({ color, x, y, scale }: Member, arrow: number, pen: Pen): void {
  const { view } = pen;
  const inset = ARROW_INSET / view.scale;
  const edgeX = Math.min(view.right - inset, Math.max(view.left + inset, x));
  const edgeY = Math.min(view.bottom - inset, Math.max(view.top + inset, y));
  at.set(edgeX, edgeY, scale, scale, Math.atan2(y - edgeY, x - edgeX));
  pen.body(arrow, pen.paintOf(color), 0.85, at, false);
}
