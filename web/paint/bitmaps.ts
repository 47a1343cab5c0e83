// Keeps each sprite as a bitmap at the screen's density.
import type { Sprite } from "../protocol";
import { paintSprite } from "./sprites";
import { repaint } from "./still";

const STRETCH = 1.25; // how far a bitmap is enlarged before it is painted anew
const LARGE = 500_000; // pixels: a backdrop
const LONG_GONE = 300; // frames

/** Sizes are kept beside the image, since reading an image's own is a call into the browser. */
export interface Bitmap {
  image: ImageBitmap;
  mirrored?: ImageBitmap;
  sprite: Sprite;
  density: number;
  pixelsWide: number;
  pixelsHigh: number;
  /** Not drawn since the layout last changed. */
  idle: boolean;
  lastFrame: number;
}

export class Bitmaps {
  private readonly easel = new OffscreenCanvas(1, 1);
  /** For opaque sprites. Without a graphics card, copying these is much faster than blending. */
  private readonly opaqueEasel = new OffscreenCanvas(1, 1);
  private readonly kept: Bitmap[] = [];
  /** By their sprites' JSON, from `renumber` until the end of that frame. */
  private readonly spare = new Map<string, Bitmap>();
  private frame = 0;

  get(number: number, sprite: Sprite, density: number): Bitmap {
    const kept = this.kept[number];
    if (kept && (kept.idle ? density === kept.density : density <= kept.density * STRETCH)) {
      kept.idle = false;
      kept.lastFrame = this.frame;
      return kept;
    }
    if (kept) free(kept);
    const painted = this.takeSpare(sprite, density) ?? this.paint(sprite, density);
    const made = { ...painted, sprite, density, idle: false, lastFrame: this.frame };
    this.kept[number] = made;
    if (large(made)) this.drop((old) => large(old) && this.frame - old.lastFrame > LONG_GONE);
    return made;
  }

  /** The same picture, facing the other way. */
  mirror(bitmap: Bitmap): ImageBitmap {
    if (!bitmap.mirrored) {
      Object.assign(this.easel, { width: bitmap.pixelsWide, height: bitmap.pixelsHigh });
      const context = this.easel.getContext("2d") as OffscreenCanvasRenderingContext2D;
      context.setTransform(-1, 0, 0, 1, bitmap.pixelsWide, 0);
      context.drawImage(bitmap.image, 0, 0);
      bitmap.mirrored = this.easel.transferToImageBitmap();
    }
    return bitmap.mirrored;
  }

  endFrame(): void {
    this.frame++;
    this.dropSpares();
  }

  /**
   * Call when the sprites get new numbers, as after an edit. Bitmaps that the next frame draws are
   * reused.
   */
  renumber(): void {
    this.kept.forEach((bitmap) => {
      const key = JSON.stringify(bitmap.sprite);
      if (this.spare.has(key) || bitmap.lastFrame < this.frame - 1) free(bitmap);
      else this.spare.set(key, bitmap);
    });
    this.kept.length = 0;
  }

  /** Call when the layout changes. Drops the bitmaps that were not drawn since the last change. */
  review(): void {
    this.drop(({ idle }) => idle);
    this.kept.forEach((bitmap) => {
      bitmap.idle = true;
    });
  }

  forget(): void {
    this.drop(() => true);
    this.dropSpares();
  }

  private paint(sprite: Sprite, density: number) {
    const easel = sprite.opaque ? this.opaqueEasel : this.easel;
    easel.getContext("2d", { alpha: !sprite.opaque });
    paintSprite(easel, sprite, density, () => {
      this.forget();
      repaint();
    });
    const [pixelsWide, pixelsHigh] = [easel.width, easel.height];
    return { image: easel.transferToImageBitmap(), pixelsWide, pixelsHigh };
  }

  private takeSpare(sprite: Sprite, density: number): Bitmap | undefined {
    if (!this.spare.size) return undefined;
    const key = JSON.stringify(sprite);
    const bitmap = this.spare.get(key);
    if (bitmap?.density !== density) return undefined;
    this.spare.delete(key);
    return bitmap;
  }

  private dropSpares(): void {
    if (!this.spare.size) return;
    this.spare.forEach(free);
    this.spare.clear();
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
function free({ image, mirrored }: Bitmap): void {
  image.close();
  mirrored?.close();
}
