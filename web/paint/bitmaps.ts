// Keeps each sprite as a bitmap at the screen's density.
import type { Sprite } from "../protocol";
import { paintSprite } from "./sprites";

const STRETCH = 1.25; // how far a bitmap is enlarged before it is painted anew

/** Sizes are kept beside the image, since reading an image's own is a call into the browser. */
export interface Bitmap {
  image: ImageBitmap | OffscreenCanvas;
  density: number;
  pixelsWide: number;
  pixelsHigh: number;
}

export class Bitmaps {
  private readonly easel = new OffscreenCanvas(1, 1);
  private kept: Bitmap[] = [];

  get(number: number, sprite: Sprite, density: number): Bitmap {
    const kept = this.kept[number];
    if (kept && density <= kept.density * STRETCH) return kept;
    if (kept) free(kept);
    // An ImageBitmap is quicker to draw, but a picture from a file has yet to arrive in its canvas.
    const canvas = sprite.file ? new OffscreenCanvas(1, 1) : this.easel;
    paintSprite(canvas, sprite, density);
    const [pixelsWide, pixelsHigh] = [canvas.width, canvas.height];
    const image = sprite.file ? canvas : canvas.transferToImageBitmap();
    return (this.kept[number] = { image, density, pixelsWide, pixelsHigh });
  }

  forget(): void {
    this.kept.forEach(free);
    this.kept = [];
  }
}

/** Safari frees a picture's memory late unless it is emptied. */
function free({ image }: Bitmap): void {
  if (image instanceof ImageBitmap) image.close();
  else image.width = image.height = 0;
}
