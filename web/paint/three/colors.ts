// Three.js knows only some of CSS's ways to write a colour, so the browser reads them for it.
import { Color } from "three";

export interface Paint {
  color: Color;
  opacity: number;
}

const swatch = new OffscreenCanvas(1, 1).getContext("2d", {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;
swatch.globalCompositeOperation = "copy";

export function readColor(css: string): Paint {
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0, a = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return { color: new Color(r / 255, g / 255, b / 255), opacity: a / 255 };
}
