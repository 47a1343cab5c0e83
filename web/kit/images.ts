// Images from a game's assets/, each fetched once however many sprites are cut from it.
import { assetUrl, config } from "../page";
import type { Context } from "../paint/context";
import type { Sprite } from "../protocol";
import { warn } from "./warnings";

const images = new Map<string, HTMLImageElement>();
const cleared = new Map<string, OffscreenCanvas>();

function imageOf(file: string): HTMLImageElement {
  const src = assetUrl(file);
  const image = images.get(src) ?? Object.assign(new Image(), { fetchPriority: "low", src });
  images.set(src, image);
  return image;
}

/** While Python loads, so that the first frame has its pictures. */
export function fetchImages(): void {
  for (const file in config.assets) if (/\.(png|gif|jpe?g|webp)$/i.test(file)) imageOf(file);
}

/** Calls `then` as each image that the sprite is still waiting for arrives. */
export function whenLoaded(sprite: Sprite, then: () => void): void {
  for (const step of sprite.steps) if (step[0] === "image") whenLoaded(step[1], then);
  if (!sprite.file) return;
  const image = imageOf(sprite.file);
  const report = (): void => {
    if (!image.title) warn((image.title = `The image "${sprite.file}" cannot be shown.`));
  };
  if (!image.complete) {
    image.addEventListener("load", then);
    image.addEventListener("error", report);
  } else if (!image.naturalWidth) report();
}

/** Paints a sprite's file, or its frame of a sheet, about the origin. */
export function paintImage(context: Context, { file, smooth, cut, width, height }: Sprite): void {
  const image = imageOf(file);
  if (!image.complete || !image.naturalWidth) return;
  const place = [-width / 2, -height / 2, width, height] as const;
  context.imageSmoothingEnabled = smooth;
  context.globalAlpha = 1;
  if (cut.length === 5) {
    const [frame, wide, high, margin, spacing] = cut;
    // As `frames_along` in kit/sheet.py.
    const [room, step] = [image.naturalWidth - margin + spacing, wide + spacing];
    const columns = Math.min(Math.floor(room / step), Math.ceil((room - margin) / step));
    const left = margin + (frame % columns) * step;
    const top = margin + Math.floor(frame / columns) * (high + spacing);
    context.drawImage(image, left, top, wide, high, ...place);
  } else if (cut.length) {
    const [left, top, wide, high, ...clear] = cut;
    context.drawImage(
      clear.length ? withoutColor(clear, image) : image,
      left,
      top,
      wide,
      high,
      ...place,
    );
  } else context.drawImage(image, ...place);
}

/** The image with every pixel of one colour made transparent. */
function withoutColor([red, green, blue]: number[], image: HTMLImageElement): OffscreenCanvas {
  const name = `${red} ${green} ${blue} ${image.src}`;
  const kept = cleared.get(name);
  if (kept) return kept;
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  const context = canvas.getContext("2d") as Context;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  for (let n = 0; n < data.length; n += 4) {
    if (data[n] === red && data[n + 1] === green && data[n + 2] === blue) data[n + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  cleared.set(name, canvas);
  return canvas;
}
