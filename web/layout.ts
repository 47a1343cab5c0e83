// Tells Python the canvas's size and where the page's `data-area` elements lie on it.
import { send } from "./input/queue";
import { canvas } from "./page";
import { all } from "./shell/dom";

export const size = { width: 1, height: 1, density: 1 };
let sent = "";

export function measure(): void {
  const origin = canvas.getBoundingClientRect();
  const areas: Record<string, number[]> = {};
  for (const element of all("[data-area]")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    areas[element.dataset.area ?? ""] = [x - origin.x, y - origin.y, width, height];
  }
  size.width = Math.max(1, origin.width);
  size.height = Math.max(1, origin.height);
  size.density = devicePixelRatio;
  const layout = JSON.stringify([size, areas]);
  if (layout !== sent) send(["layout", size.width, size.height, areas]);
  sent = layout;
}

export function startLayout(): void {
  const observer = new ResizeObserver(measure);
  for (const element of [document.body, canvas, ...all("[data-area]")]) observer.observe(element);
  measure();
}
