// Downloads Pyodide and the game, all at once, and starts the engine's Runtime.
import { loadPyodide } from "pyodide";
import { query } from "./address";
import type { Config, Download, Input } from "./protocol";
import { Python, type Runtime } from "./runtime";

declare const PYODIDE_INFO: object;

const HOME = "/home/pyodide"; // on Python's path
const STALLED_AFTER = 30_000; // milliseconds without a byte

export type Files = Awaited<ReturnType<typeof download>>;

export async function download(config: Config, progress: (share: number) => void) {
  const { wasm, glue, stdlib, code } = config;
  const expected = [wasm, stdlib, ...code].reduce((sum, file) => sum + file.bytes, 0);
  const stall = new AbortController();
  let received = 0;
  let watchdog = 0;
  const heard = (bytes: number): void => {
    received += bytes;
    progress(Math.min(1, received / expected));
    clearTimeout(watchdog);
    watchdog = window.setTimeout(
      () => stall.abort(new Error("the download stalled")),
      STALLED_AFTER,
    );
  };

  // Bytes are counted on a clone, since browsers cache compiled code only for the real response.
  const get = async <T>({ url }: Download, use: (response: Response) => Promise<T>): Promise<T> => {
    try {
      const response = await fetch(url, { signal: stall.signal });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const counter = new WritableStream<Uint8Array>({ write: (chunk) => heard(chunk.length) });
      const counted = response.clone().body?.pipeTo(counter);
      return (await Promise.all([use(response), counted]))[0];
    } catch (error) {
      throw new Error(`${url.split("/").pop()}: ${(error as Error).message}`);
    }
  };
  // Some hosts send .wasm with the wrong type, which streaming compilation refuses.
  const compile = async (response: Response): Promise<WebAssembly.Module> =>
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());

  heard(0);
  try {
    const [module, script, library, archives] = await Promise.all([
      get(wasm, compile),
      import(new URL(glue.url, location.href).href),
      get(stdlib, (response) => response.blob()),
      Promise.all(code.map((file) => get(file, (response) => response.arrayBuffer()))),
    ]);
    return { module, script, library, archives };
  } finally {
    clearTimeout(watchdog);
  }
}

export async function startPython(config: Config, files: Files, inputs: () => Input[]) {
  // loadPyodide insists on fetching the wasm itself, and never settles if that fails. So it is
  // pointed at an empty address, and given the module that is already compiled.
  const { instantiateStreaming } = WebAssembly;
  const refused = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = WebAssembly.instantiate(files.module, imports);
      instance.catch(reject);
      return { module: files.module, instance: await instance };
    };
  });
  const stdLibURL = URL.createObjectURL(files.library);
  const loading = loadPyodide({
    indexURL: "data:,/",
    stdLibURL,
    createPyodideModule: files.script.default,
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
  });
  const pyodide = await Promise.race([loading, refused]);
  URL.revokeObjectURL(stdLibURL);

  // Not runPython: that would first tokenise and parse its text in Python, from a cold start.
  files.archives.forEach((archive, n) => {
    const path = `/${n}.zip`;
    pyodide.FS.writeFile(path, new Uint8Array(archive));
    if (config.unpack && n > 0) pyodide.pyimport("zipfile").ZipFile(path).extractall(HOME);
    else pyodide.pyimport("sys").path.insert(1, path);
  });
  if (KIT) dispatchEvent(new CustomEvent("arcade-python", { detail: pyodide })); // for `dev`
  const boot: (start: string) => Runtime = pyodide.pyimport(
    `pentarcade.engine.host.${config.boot}`,
  ).boot;
  const runtime = boot(JSON.stringify({ query, inputs: inputs() }));
  return new Python(runtime, pyodide);
}
