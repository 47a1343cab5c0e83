// CSS has many ways to write a colour, so the browser reads them.
import type { Paint } from "./pen";

let swatch: OffscreenCanvasRenderingContext2D | null = null;

export function readColor(css: string): Paint {
  swatch ??= new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  swatch.globalCompositeOperation = "copy";
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0, a = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return { r: r / 255, g: g / 255, b: b / 255, opacity: a / 255 };
}
