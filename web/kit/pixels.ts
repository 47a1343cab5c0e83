// Draws pixel-art sprites without smoothing.

/** Edges fall on whole pixels, so that neighbouring tiles meet with no seam at any scale. */
export function stampPixels(
  context: CanvasRenderingContext2D,
  camera: { left: number; top: number; scaleX: number; scaleY: number },
  image: ImageBitmap,
  x: number,
  y: number,
  width: number,
  height: number,
  angle: number,
  facing: number,
): void {
  const left = Math.round(camera.left + (x - width / 2) * camera.scaleX);
  const top = Math.round(camera.top + (y - height / 2) * camera.scaleY);
  const wide = Math.round(camera.left + (x + width / 2) * camera.scaleX) - left;
  const high = Math.round(camera.top + (y + height / 2) * camera.scaleY) - top;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  context.setTransform(facing * cos, facing * sin, -sin, cos, left + wide / 2, top + high / 2);
  context.imageSmoothingEnabled = false;
  context.drawImage(image, -wide / 2, -high / 2, wide, high);
  context.imageSmoothingEnabled = true;
}
