// Writes a game's page into the frame and starts the host on it, whenever the page changes. The
// window and Python survive that, so the last host's loops, workers and audio must be stopped.

let cleanups: (() => void)[] = [];
let generation = 0;

function trackHostResources(): void {
  const { requestAnimationFrame: nextFrame, matchMedia: match, Worker, AudioContext } = window;
  window.requestAnimationFrame = (callback) => {
    const asked = generation;
    return nextFrame((now) => asked === generation && callback(now));
  };
  window.matchMedia = (query) => {
    const [list, listening] = [match(query), new AbortController()];
    cleanups.push(() => listening.abort());
    list.addEventListener = (type: string, listener: unknown) =>
      EventTarget.prototype.addEventListener.call(list, type, listener as EventListener, listening);
    return list;
  };
  window.Worker = class extends Worker {
    constructor(...given: ConstructorParameters<typeof Worker>) {
      super(...given);
      cleanups.push(() => this.terminate());
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      cleanups.push(() => void this.close());
    }
  };
}

export function writePage(html: string, host: string, three: boolean): void {
  if (!generation++) trackHostResources();
  for (const end of cleanups) end();
  cleanups = [];
  document.open();
  document.write(html);
  document.close();
  const canvas = document.querySelector<HTMLCanvasElement>("#arcade-canvas");
  // A browser has only so many contexts.
  const dropContext = () =>
    canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  if (three) {
    canvas?.addEventListener(
      "webglcontextlost",
      (e) => canvas.isConnected || e.stopImmediatePropagation(),
    );
    cleanups.push(dropContext);
  }
  // The script is inline, since a module that is loaded from a URL is never freed.
  const script = Object.assign(document.createElement("script"), { type: "module", text: host });
  const start = (): void => document.body.append(script);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}
