// Keeps each sprite as a bitmap at the screen's density.
import type { Sprite } from "../protocol";
import { paintSprite } from "./sprites";

const STRETCH = 1.25; // how far a bitmap is enlarged before it is painted anew
const LARGE = 500_000; // pixels: a backdrop
const LONG_GONE = 300; // frames

/** Sizes are kept beside the image, since reading an image's own is a call into the browser. */
export interface Bitmap {
  image: ImageBitmap;
  density: number;
  pixelsWide: number;
  pixelsHigh: number;
  /** Not drawn since the layout last changed. */
  idle: boolean;
  lastFrame: number;
}

export class Bitmaps {
  private readonly easel = new OffscreenCanvas(1, 1);
  private readonly kept: Bitmap[] = [];
  private frame = 0;

  get(number: number, sprite: Sprite, density: number): Bitmap {
    const kept = this.kept[number];
    if (kept && (kept.idle ? density === kept.density : density <= kept.density * STRETCH)) {
      kept.idle = false;
      kept.lastFrame = this.frame;
      return kept;
    }
    if (kept) free(kept);
    const { easel } = this;
    paintSprite(easel, sprite, density, () => this.forget());
    const [pixelsWide, pixelsHigh] = [easel.width, easel.height];
    const image = easel.transferToImageBitmap();
    const made = { image, density, pixelsWide, pixelsHigh, idle: false, lastFrame: this.frame };
    this.kept[number] = made;
    if (large(made)) this.drop((old) => large(old) && this.frame - old.lastFrame > LONG_GONE);
    return made;
  }

  endFrame(): void {
    this.frame++;
  }

  /** A new layout may have new sprites or another scale. What it draws as before is kept. */
  review(): void {
    this.drop(({ idle }) => idle);
    this.kept.forEach((bitmap) => {
      bitmap.idle = true;
    });
  }

  forget(): void {
    this.drop(() => true);
  }

  private drop(unwanted: (bitmap: Bitmap) => boolean): void {
    this.kept.forEach((bitmap, number) => {
      if (!unwanted(bitmap)) return;
      free(bitmap);
      delete this.kept[number];
    });
  }
}

const large = ({ pixelsWide, pixelsHigh }: Bitmap): boolean => pixelsWide * pixelsHigh > LARGE;

/** Safari frees a picture's memory late unless it is emptied. */
function free({ image }: Bitmap): void {
  image.close();
}
