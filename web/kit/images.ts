// Images from a game's assets/, each fetched once however many sprites are cut from it.
import { assetUrl, config } from "../page";
import type { Context } from "../paint/sprites";
import type { Sprite } from "../protocol";
import { warn } from "./warnings";

const images = new Map<string, HTMLImageElement>();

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
  if (cut.length) {
    const [frame, wide, high, margin, spacing] = cut;
    const columns = Math.floor((image.naturalWidth - margin + spacing) / (wide + spacing));
    const left = margin + (frame % columns) * (wide + spacing);
    const top = margin + Math.floor(frame / columns) * (high + spacing);
    context.drawImage(image, left, top, wide, high, ...place);
  } else context.drawImage(image, ...place);
}
