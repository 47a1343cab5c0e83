// Makes the interpreter: Pyodide, less its support for C extensions and the East Asian codecs'
// tables. tests/browser/test_start.py and test_library.py guard all of this.
import { readFileSync, writeFileSync } from "node:fs";
import { trimGlue } from "./glue.mjs";
import { trimWasm } from "./wasm.mjs";

const OUR_CALLS = "_mallinfo _sbrk"; // the memory benchmark's, and web/python/snapshot.ts's

const importsOf = (wasm) =>
  new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name));

async function trimmed(folder, glue, wasm, python) {
  const callers = `${readFileSync(`${folder}/pyodide.mjs`, "utf8")} ${OUR_CALLS}`;
  const { exports } = await trimGlue(glue, importsOf(wasm), callers);
  const spans = JSON.parse(python.pyimport("scripts.trim.tables").codec_spans());
  const small = trimWasm(wasm, exports, spans);
  // What is left of the wasm imports less, and so needs less of the script.
  return [(await trimGlue(glue, importsOf(small), callers)).script, small];
}

/** `python` is a running Pyodide from `folder`. Returns what was written. */
export async function writeInterpreter(built, folder, python) {
  const stock = [
    readFileSync(`${folder}/pyodide.asm.mjs`, "utf8"),
    readFileSync(`${folder}/pyodide.asm.wasm`),
  ];
  const [glue, wasm] = await trimmed(folder, ...stock, python);
  writeFileSync(`${built}/pyodide.js`, glue);
  writeFileSync(`${built}/pyodide.wasm`, wasm);
  return [glue, wasm];
}
