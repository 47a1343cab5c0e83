// Draws text on the canvas. Text that stays for a few frames is cached as a bitmap, which is far
// cheaper.
import type { Context } from "./context";

const STAYS = 4; // frames
/** All text is this font, scaled: each new size of a font costs about a whole frame's work. */
export const FONT_SIZE = 64;
const LARGEST_BITMAP = 1_000_000; // pixels

export interface Words {
  text: string;
  size: number;
  color: string;
  outline: string | undefined;
  /** The share of the text that lies left of its x. */
  align: number;
}

interface Label {
  since: number; // the first and the last frame that had it
  until: number;
  bitmap?: { image: ImageBitmap; width: number; margin: number };
}

export class Lettering {
  private readonly easel = new OffscreenCanvas(1, 1);
  private readonly labels = new Map<string, Label>();
  private frame = 0;

  /** The context must have a font of `FONT_SIZE`. */
  write(context: CanvasRenderingContext2D, words: Words, x: number, y: number): void {
    const key = `${words.size} ${words.color} ${words.outline} ${words.text}`;
    let label = this.labels.get(key);
    if (!label) this.labels.set(key, (label = { since: this.frame, until: 0 }));
    label.until = this.frame;
    if (this.frame - label.since >= STAYS) label.bitmap ??= this.bitmap(context, words);
    const width = label.bitmap?.width ?? widthOf(context, words);
    const left = Math.round(x - width * words.align);
    if (label.bitmap) {
      const { image, margin } = label.bitmap;
      context.drawImage(image, left - margin, Math.round(y) - margin);
    } else ink(context, words, left, Math.round(y));
  }

  /** Drops what this frame did not show. */
  endFrame(): void {
    for (const [key, { until, bitmap }] of this.labels) {
      if (until === this.frame) continue;
      bitmap?.image.close();
      this.labels.delete(key);
    }
    this.frame++;
  }

  forget(): void {
    for (const { bitmap } of this.labels.values()) bitmap?.image.close();
    this.labels.clear();
  }

  private bitmap(like: Context, words: Words): Label["bitmap"] {
    // Or the fallback font would be cached.
    if (document.fonts.status !== "loaded") return undefined;
    const context = this.easel.getContext("2d") as Context;
    const width = widthOf(like, words);
    const margin = Math.ceil(words.size * 0.8);
    const size = { width: Math.ceil(width) + 2 * margin, height: 2 * margin };
    if (!(margin > 0 && size.width * size.height < LARGEST_BITMAP)) return undefined;
    Object.assign(this.easel, size); // which resets the font
    context.font = like.font;
    ink(context, words, margin, margin);
    return { image: this.easel.transferToImageBitmap(), width, margin };
  }
}

function widthOf(context: Context, { text, size }: Words): number {
  return (context.measureText(text).width * size) / FONT_SIZE;
}

function ink(context: Context, { text, size, color, outline }: Words, x: number, y: number): void {
  context.save();
  context.transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, x, y);
  Object.assign(context, { textBaseline: "middle", fillStyle: color });
  if (outline) {
    Object.assign(context, { strokeStyle: outline, lineWidth: FONT_SIZE / 5, lineJoin: "round" });
    context.strokeText(text, 0, 0);
  }
  context.fillText(text, 0, 0);
  context.restore();
}
