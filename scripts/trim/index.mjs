// Makes the interpreter that goes with the trimmed library: Pyodide, less what no bundled game
// can reach. Authors' games get the stock files. tests/browser/test_start.py guards all of this.
import { readFileSync, writeFileSync } from "node:fs";
import { trimGlue } from "./glue.mjs";
import { trimWasm } from "./wasm.mjs";

const OUR_CALLS = "_mallinfo _sbrk"; // the memory benchmark's, and web/python/snapshot.ts's

async function trimmed(folder, glue, wasm, python) {
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(wasm));
  const callers = `${readFileSync(`${folder}/pyodide.mjs`, "utf8")} ${OUR_CALLS}`;
  const names = new Set(imports.map(({ name }) => name));
  const { script, exports } = await trimGlue(glue, names, callers);
  python.runPython(readFileSync("scripts/trim/tables.py", "utf8"));
  return [script, trimWasm(wasm, exports, JSON.parse(python.runPython("codec_tables()")))];
}

/** `python` is a running Pyodide from `folder`. */
export async function writeSlimInterpreter(built, folder, python) {
  const stock = [
    readFileSync(`${built}/pyodide.js`, "utf8"),
    readFileSync(`${built}/pyodide.wasm`),
  ];
  const [glue, wasm] = await trimmed(folder, ...stock, python).catch((error) => {
    console.warn("This Pyodide could not be trimmed, so it is sent whole.", error);
    return stock;
  });
  writeFileSync(`${built}/pyodide-slim.js`, glue);
  writeFileSync(`${built}/pyodide-slim.wasm`, wasm);
}
