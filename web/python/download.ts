// Downloads the files that Python needs, and counts their bytes for the progress bar.
import type { Download } from "../protocol";

const STALLED_AFTER = 30_000; // milliseconds without a byte
const ZIP_SIGNATURE = 0x504b0304;

/** On a later visit, the page's first script starts compiling. It gives nothing if that fails. */
interface EarlyStart {
  arcadeWasm?: Promise<WebAssembly.Module | undefined>;
}

/** Its message names the file. */
export class DownloadError extends Error {}

/** The zip within a zip that builder/archives.py's `solid` made. */
export function firstFileOf(zip: ArrayBuffer): Promise<ArrayBuffer> {
  const header = new DataView(zip, 0, 30);
  if (header.getUint32(0) !== ZIP_SIGNATURE) throw new Error("it is not a zip");
  const start = header.byteLength + header.getUint16(26, true); // after its name
  const deflated = new Response(new Uint8Array(zip, start, header.getUint32(18, true))).body;
  return new Response(deflated?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

export class Downloads {
  /** Called with the number of bytes received so far. */
  onProgress: (bytes: number) => void = () => {};
  private received = 0;
  private stall = new AbortController();
  private watchdog = 0;
  private pending = 0;

  /** Compiling takes every core, so it waits for `compileAfter`. The bytes come meanwhile. */
  constructor(private readonly compileAfter?: Promise<unknown>) {}

  zip(file: Download): Promise<ArrayBuffer> {
    return this.get(file, async (response) => firstFileOf(await response.arrayBuffer()));
  }

  /** Some hosts send .wasm with the wrong type, which streaming compilation refuses. */
  async wasm(file: Download): Promise<WebAssembly.Module> {
    const stalled = new Promise<undefined>((giveUp) => setTimeout(giveUp, STALLED_AFTER));
    const early = await Promise.race([(self as EarlyStart).arcadeWasm, stalled]);
    if (early) {
      this.heard(file.bytes);
      return early;
    }
    return this.get(file, async (response) => {
      await this.compileAfter;
      return response.headers.get("content-type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
    });
  }

  script(file: Download) {
    return this.named(file, import(new URL(file.url, location.href).href));
  }

  // Bytes are counted on a clone, since browsers cache compiled code only for the real response.
  private get<T>(file: Download, use: (response: Response) => Promise<T>): Promise<T> {
    const fetched = async (): Promise<T> => {
      const response = await fetch(file.url, { signal: this.stall.signal });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const write = (chunk: Uint8Array): void => this.heard(chunk.length);
      const counted = response.clone().body?.pipeTo(new WritableStream({ write }));
      return (await Promise.all([use(response), counted]))[0];
    };
    return this.named(file, fetched());
  }

  private async named<T>({ url }: Download, arrival: Promise<T>): Promise<T> {
    this.pending++;
    this.heard(0);
    try {
      return await arrival;
    } catch (error) {
      throw new DownloadError(`${url.split("/").pop()}: ${(error as Error).message}`);
    } finally {
      if (!--this.pending) clearTimeout(this.watchdog);
    }
  }

  private heard(bytes: number): void {
    this.received += bytes;
    this.onProgress(this.received);
    clearTimeout(this.watchdog);
    const giveUp = (): void => this.stall.abort(new Error("the download stalled"));
    if (this.pending) this.watchdog = setTimeout(giveUp, STALLED_AFTER);
  }
}
