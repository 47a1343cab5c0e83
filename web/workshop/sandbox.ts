// One frame, in which a project's code runs with no origin and no network.
import { h } from "../shell/elements";
import { say } from "../shell/phrases";
import { config } from "./config";
import { siteFile } from "./downloads";
import type { FromFrame, Setup, ToFrame } from "./protocol";
import { isFromFrame } from "./validate";

// The page's own policy, `frame-src 'none'`, stops the frame from going to another address.
const POLICY = `default-src 'none'; base-uri 'none'; form-action 'none';
  script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:;
  style-src 'unsafe-inline' blob:; connect-src blob: data:;
  img-src blob: data:; font-src blob: data:; media-src blob: data:`;
const INITIAL_FILES = `wasm glue stdlib engine tools.zip modules.zip parts.zip host.js synth.js
  figtree.woff2 hangul.woff2`.split(/\s+/);
const CHECK_EVERY = 500; // milliseconds
// Counted in timer ticks, since this page may freeze along with the frame.
const LONGEST_SILENCE = 8000;

export interface Listener {
  onMessage(message: FromFrame): void;
  /** It has stopped answering, or has reloaded itself. */
  lost(why: "silent" | "reloaded"): void;
}

export class Sandbox {
  // Forms only fire their event: the policy lets none be sent.
  readonly frame = h("iframe", {
    "data-game": true,
    title: say("game"),
    sandbox: "allow-scripts allow-forms",
    allow: "gamepad *; autoplay *",
  });
  private readonly channel = new MessageChannel();
  private readonly ended = new AbortController();
  private silentChecks: number | null = null; // until Python has started

  /** `script` is the site's file that the frame begins with. */
  constructor(
    private readonly listener: Listener,
    private readonly script = "frame.js",
    longestSilence = LONGEST_SILENCE,
  ) {
    this.channel.port1.onmessage = ({ data }) => {
      if (!isFromFrame(data)) return;
      if (data[0] === "beat") this.silentChecks = 0;
      else if (data[0] === "need") void this.give(data[1]);
      else listener.onMessage(data);
    };
    const looking = setInterval(() => {
      if (this.silentChecks === null || document.hidden) return;
      if (++this.silentChecks > longestSilence / CHECK_EVERY) listener.lost("silent");
    }, CHECK_EVERY);
    this.ended.signal.onabort = () => clearInterval(looking);
  }

  async start(place: HTMLElement, setup: Omit<Setup, "files" | "mark">): Promise<void> {
    const files = Promise.all(
      INITIAL_FILES.map(async (name) => [name, await siteFile(name)] as const),
    );
    const [script, given] = await Promise.all([
      siteFile(this.script).then((file) => file.text()),
      files,
    ]);
    const whole: Setup = { ...setup, files: new Map(given), mark: config.mark };
    let greeted = false;
    const greet = ({ source, data }: MessageEvent): void => {
      if (source !== this.frame.contentWindow || data !== "hello") return;
      if (greeted) this.listener.lost("reloaded");
      else this.frame.contentWindow?.postMessage(whole, "*", [this.channel.port2]);
      greeted = true;
    };
    addEventListener("message", greet, { signal: this.ended.signal });
    this.frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <body data-state="loading"><script type="module">${script}</script>`;
    if (!this.ended.signal.aborted) place.append(this.frame);
  }

  /** The message is queued until the frame is ready. */
  send(...message: ToFrame): void {
    this.channel.port1.postMessage(message);
  }

  /** Only the site's own files, by name. */
  async give(name: string): Promise<void> {
    const file = Object.hasOwn(config.files, name) ? await siteFile(name).catch(() => null) : null;
    this.send("give", name, file);
  }

  end(): void {
    this.ended.abort();
    this.channel.port1.close();
    this.frame.remove();
  }
}
