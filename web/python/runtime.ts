// The running game, as the host sees it. engine/host/runtime.py is the other side.
import type { PyodideAPI } from "pyodide";
import type { PyBuffer, PyBufferView } from "pyodide/ffi";
import type { Input, Message } from "../protocol";

export interface Runtime {
  buffer: PyBuffer;
  frame(elapsed: number, inputs: string): string;
  debug(question: string, argument?: string | number): string;
}

export interface Picture {
  list: Float32Array;
  /** How far the clock was from the last tick to the next. */
  blend: number;
  /** Ticks a second, or 0 if only Python can draw between them. */
  pace: number;
}

export class Python {
  // Each lookup of a method makes a proxy, so these two are looked up once.
  readonly debug: Runtime["debug"];
  private readonly call: Runtime["frame"];
  private view?: PyBufferView;
  private grown = false;

  constructor(
    private readonly runtime: Runtime,
    readonly pyodide: PyodideAPI,
  ) {
    this.debug = runtime.debug;
    this.call = runtime.frame;
  }

  /** The only call into Python in a frame. */
  frame(elapsed: number, inputs: Input[]): Message[] {
    const json = this.call(elapsed, inputs.length ? JSON.stringify(inputs) : "");
    const messages: Message[] = json ? JSON.parse(json) : [];
    this.grown ||= messages.some(([kind]) => kind === "grown");
    return messages;
  }

  /** The last frame's. Its list is in Python's memory, and is valid until Python next runs. */
  picture(): Picture {
    // A view empties when WebAssembly's memory grows.
    if (!this.view?.data.length || this.grown) {
      this.view?.release();
      const { buffer } = this.runtime;
      this.view = buffer.getBuffer("f32");
      buffer.destroy();
      this.grown = false;
    }
    const numbers = this.view.data as Float32Array;
    const end = 1 + (numbers[0] ?? 0);
    return {
      list: numbers.subarray(1, end),
      blend: numbers[end] ?? 1,
      pace: numbers[end + 1] ?? 0,
    };
  }
}
