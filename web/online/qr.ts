// Its own bundle, fetched when a room's link is first shown.
import { encode } from "uqr";

/** Paints one pixel for each square of the QR code. CSS makes it larger. */
export function paintCode(canvas: HTMLCanvasElement, text: string): void {
  const { data, size } = encode(text, { border: 2 });
  canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d");
  data.forEach((row, y) => {
    row.forEach((dark, x) => void (dark && pen?.fillRect(x, y, 1, 1)));
  });
}
