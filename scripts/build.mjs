// Makes src/pentarcade/_built from web/ and node_modules. hatch_build.py runs it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { licences } from "./licences.mjs";
import { writeSlimInterpreter } from "./trim/index.mjs";

const BUILT = "src/pentarcade/_built";
const read = (file) => readFileSync(`node_modules/${file}`, "utf8");

// What the trimmed library holds besides what Pyodide's own start-up imports.
const KEPT = `abc annotationlib base64 bisect collections colorsys contextlib copy dataclasses datetime
  encodings.cp437 enum functools hashlib heapq importlib itertools json operator pickle random string
  struct traceback typing`;

/** Without `kit`, all that web/kit holds for authors' games is left out. */
function scripts(kit, entryPoints) {
  return build({
    entryPoints,
    outdir: BUILT,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    external: ["node:*", "ws"],
    define: {
      KIT: String(kit),
      PYODIDE_INFO: JSON.stringify(JSON.parse(read("pyodide/pyodide-lock.json")).info),
      "process.env.NODE_ENV": '"production"',
    },
  });
}

async function bundle() {
  await scripts(false, {
    host: "web/main.ts",
    lobby: "web/lobby.ts",
    qr: "web/online/qr.ts",
    synth: "web/music/synth.ts",
    three: "web/paint/three/painter.ts",
    worker: "web/worker.ts",
  });
  await scripts(true, { "host-kit": "web/main.ts", "lobby-kit": "web/lobby.ts" });
  const copies = {
    "pyodide.wasm": "pyodide/pyodide.asm.wasm",
    "pyodide.js": "pyodide/pyodide.asm.mjs",
    "hangul.woff2": "@fontsource/gothic-a1/files/gothic-a1-korean-600-normal.woff2",
    "hangul.woff": "@fontsource/gothic-a1/files/gothic-a1-korean-600-normal.woff",
    "figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    "bungee.woff2": "@fontsource/bungee/files/bungee-latin-400-normal.woff2",
  };
  for (const [to, from] of Object.entries(copies)) {
    copyFileSync(`node_modules/${from}`, `${BUILT}/${to}`);
  }
}

const loadedFiles = (python) =>
  python.runPython(`
import sys
origins = [getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values()]
" ".join(origin.partition(".zip/")[2] for origin in origins)`);

async function precompile() {
  // Left to itself, Pyodide reads its folder from a stack trace, and trips over brackets in it.
  const indexURL = resolve("node_modules/pyodide");
  const stock = await loadPyodide({ indexURL });
  const stockFiles = loadedFiles(stock);
  stock.mountNodeFS("/repo", resolve("."));
  stock.runPython(readFileSync("scripts/precompile.py", "utf8"));
  stock.runPython("write_draft()");
  const draft = await loadPyodide({
    indexURL,
    stdLibURL: resolve("node_modules/draft-stdlib.zip"),
  });
  draft.runPython(`import ${KEPT.split(/\s+/).join(", ")}`);
  stock.globals.get("write_libraries")(loadedFiles(draft), stockFiles);
  await writeSlimInterpreter(BUILT, indexURL, stock);
  stock.runPython("write_own_bytecode()");
}

mkdirSync(BUILT, { recursive: true });
await bundle();
writeFileSync(`${BUILT}/licenses.txt`, licences());
if (!process.argv.includes("--host-only")) await precompile();
