// The running game, as the host sees it. engine/host/runtime.py is the other side.
import type { PyodideAPI } from "pyodide";
import type { PyBuffer, PyBufferView } from "pyodide/ffi";
import type { Input, Message } from "../protocol";

export interface Runtime {
  buffer: PyBuffer;
  frame(elapsed: number, inputs: string): string;
  debug(question: string, argument?: string | number): string;
}

export class Python {
  // Each lookup of a method makes a proxy, so these two are looked up once.
  readonly debug: Runtime["debug"];
  private readonly call: Runtime["frame"];
  private view?: PyBufferView;

  constructor(
    private readonly runtime: Runtime,
    readonly pyodide: PyodideAPI,
  ) {
    this.debug = runtime.debug;
    this.call = runtime.frame;
  }

  /** The one crossing of a frame. The list lies in Python's memory, and is good until the next. */
  frame(elapsed: number, inputs: Input[]): [list: Float32Array, messages: Message[]] {
    const json = this.call(elapsed, inputs.length ? JSON.stringify(inputs) : "");
    const messages: Message[] = json ? JSON.parse(json) : [];
    // A view empties when WebAssembly's memory grows.
    if (!this.view?.data.length || messages.some(([kind]) => kind === "grown")) {
      this.view?.release();
      const { buffer } = this.runtime;
      this.view = buffer.getBuffer("f32");
      buffer.destroy();
    }
    const numbers = this.view.data as Float32Array;
    return [numbers.subarray(1, 1 + (numbers[0] ?? 0)), messages];
  }
}
