// Opens and watches the WebGL context, and loads Three.js for the games that ask for it.
import { canvas } from "../page";
import { halted, inMatch, pause, resume } from "../shell/status";
import type { Painter } from "./list";

let lost = false;

export const contextLost = (): boolean => lost;

export function webglContext(): WebGL2RenderingContext | null {
  // Without a graphics card, smoothing the edges would halve the frame rate.
  const probe = document.createElement("canvas").getContext("webgl2", { antialias: false });
  const details = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = details ? probe?.getParameter(details.UNMASKED_RENDERER_WEBGL) : "";
  const antialias = !/swiftshader|llvmpipe|basic render/i.test(renderer);
  return canvas.getContext("webgl2", { antialias, depth: false });
}

export async function threePainter(url: string, context: WebGL2RenderingContext): Promise<Painter> {
  let interrupted = false;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or it is never restored
    lost = true;
    interrupted = inMatch() && !halted();
    if (interrupted) pause();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    lost = false;
    if (interrupted && !document.hidden) resume();
  });
  const three: typeof import("./three") = await import(new URL(url, location.href).href);
  return new three.ThreePainter(canvas, context);
}
