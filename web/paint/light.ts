// The operations that both painters draw through a `Pen`.
import { drawCrowd } from "./crowd";
import { drawGrid } from "./grid";
import { type DrawList, Op, type Reader } from "./list";
import { type Pen, Place } from "./pen";

const at = new Place();

function drawGlow(list: Reader, pen: Pen): void {
  const paint = pen.paintOf(list.next());
  const alpha = list.next();
  pen.glow(paint, alpha, at.set(list.next(), list.next(), list.next(), list.next(), list.next()));
}

export const PENNED: Partial<Record<Op, (list: DrawList, pen: Pen) => void>> = {
  [Op.Glow]: drawGlow,
  [Op.Crowd]: drawCrowd,
  [Op.Grid]: drawGrid,
};
