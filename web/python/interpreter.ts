// Starts Python and imports the engine: the part of start-up that is the same for every game.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import type { InterpreterFiles } from "../protocol";
import { Downloads } from "./download";
import { keepSnapshot, keptSnapshot, restoring } from "./snapshot";

declare const PYODIDE_INFO: object;

const ENGINE = "/engine.zip";

/** The same for every page that starts the same Python, wherever it is in the site. */
export const nameOf = ({ wasm, glue, stdlib, engine }: InterpreterFiles): string =>
  [wasm, glue, stdlib, engine].map(({ url }) => url.split("/").pop()).join("+");

export interface Starting {
  name: string;
  downloads: Downloads;
  /** Settles when the interpreter has downloaded, so that the next download can start. */
  arrived: Promise<unknown>;
  ready: Promise<PyodideAPI>;
}

export function startInterpreter(files: InterpreterFiles, painted?: Promise<unknown>): Starting {
  const [name, downloads] = [nameOf(files), new Downloads(painted)];
  const site = files.keptFor === null ? null : new URL(files.keptFor, location.href).href;
  const snapshot = site ? keptSnapshot(site, name) : undefined;
  const arrived = Promise.all([
    downloads.wasm(files.wasm),
    downloads.script(files.glue),
    downloads.zip(files.stdlib),
  ]);
  const engineUrl = new URL(files.engine.url, location.href).href; // the address may change
  const engine = arrived.then(() => downloads.zip({ ...files.engine, url: engineUrl }));
  engine.catch(() => {}); // `ready` reports it

  const start = async (options: PyodideConfig): Promise<PyodideAPI> => {
    const [wasm, glue, stdlib] = await arrived;
    const pyodide = await load(wasm, stdlib, { createPyodideModule: glue.default, ...options });
    pyodide.FS.writeFile(ENGINE, new Uint8Array(await engine));
    return pyodide;
  };
  const plainly = async (): Promise<PyodideAPI> => {
    const pyodide = await start({});
    // Not runPython: that would first tokenise and parse its text in Python, from a cold start.
    pyodide.pyimport("sys").path.insert(1, ENGINE);
    pyodide.pyimport("pentarcade.engine.host.runtime");
    if (site) keepSnapshot(site, name, pyodide);
    return pyodide;
  };
  const ready = Promise.all([snapshot, arrived]).then(([kept]) =>
    kept ? restoring(kept, start).catch(plainly) : plainly(),
  );
  return { name, downloads, arrived, ready };
}

/**
 * loadPyodide insists on fetching the wasm itself, and never settles if that fails. So it is
 * pointed at an empty address, and given the module that is already compiled.
 */
async function load(module: WebAssembly.Module, stdlib: ArrayBuffer, options: PyodideConfig) {
  const { instantiateStreaming } = WebAssembly;
  const refused = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  const lockFileContents = JSON.stringify({ info: PYODIDE_INFO, packages: {} });
  const loading = loadPyodide({ indexURL: "data:,/", stdLibURL, lockFileContents, ...options });
  return Promise.race([loading, refused]).finally(() => URL.revokeObjectURL(stdLibURL));
}
