// Opens and watches the WebGL context, and loads Three.js for the games that ask for it.
import { canvas } from "../page";
import { notifyUntilMended, phrase } from "../shell/notices";
import { halted, inMatch, pause, resume } from "../shell/status";
import type { Painter } from "./list";
import { repaint } from "./still";

let lost = false;

export const contextLost = (): boolean => lost;

function withoutGraphicsCard(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2", { antialias: false });
  const details = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = details ? probe?.getParameter(details.UNMASKED_RENDERER_WEBGL) : "";
  return /swiftshader|llvmpipe|basic render/i.test(renderer);
}

/** Null if the browser has no WebGL 2. */
export async function threePainter(url: string): Promise<Painter | null> {
  // In software, smoothing the edges would halve the frame rate, and filtering the canvas into the
  // page can cost a third of a frame.
  const software = withoutGraphicsCard();
  if (software) canvas.style.imageRendering = "pixelated";
  const context = canvas.getContext("webgl2", { antialias: !software, depth: false, alpha: false });
  if (!context) return null;

  let interrupted = false;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or it is never restored
    lost = true;
    notifyUntilMended(phrase("graphics-lost"));
    interrupted = inMatch() && !halted();
    if (interrupted) pause();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    lost = false;
    repaint();
    notifyUntilMended("");
    if (interrupted && !document.hidden) resume();
  });
  const three: typeof import("./three/painter") = await import(new URL(url, location.href).href);
  return new three.ThreePainter(canvas, context);
}
