// Keeps each sprite as a bitmap at the screen's density.
import type { Sprite } from "../protocol";
import { paintSprite } from "./sprites";

const STRETCH = 1.25; // how far a bitmap is enlarged before it is painted anew

/** Sizes are kept beside the image, since reading an image's own is a call into the browser. */
export interface Bitmap {
  image: ImageBitmap;
  density: number;
  pixelsWide: number;
  pixelsHigh: number;
  /** Not drawn since the layout last changed. */
  idle: boolean;
}

export class Bitmaps {
  private readonly easel = new OffscreenCanvas(1, 1);
  private kept: Bitmap[] = [];

  get(number: number, sprite: Sprite, density: number): Bitmap {
    const kept = this.kept[number];
    if (kept && (kept.idle ? density === kept.density : density <= kept.density * STRETCH)) {
      kept.idle = false;
      return kept;
    }
    if (kept) free(kept);
    const { easel } = this;
    paintSprite(easel, sprite, density, () => this.forget());
    const [pixelsWide, pixelsHigh] = [easel.width, easel.height];
    const image = easel.transferToImageBitmap();
    return (this.kept[number] = { image, density, pixelsWide, pixelsHigh, idle: false });
  }

  /** A new layout may have new sprites or another scale. What it draws as before is kept. */
  review(): void {
    this.kept.forEach((bitmap, number) => {
      if (bitmap.idle) {
        free(bitmap);
        delete this.kept[number];
      } else bitmap.idle = true;
    });
  }

  forget(): void {
    this.kept.forEach(free);
    this.kept = [];
  }
}

/** Safari frees a picture's memory late unless it is emptied. */
function free({ image }: Bitmap): void {
  image.close();
}
