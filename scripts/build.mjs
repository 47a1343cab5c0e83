// Makes src/pentarcade/_built from web/ and node_modules. hatch_build.py runs it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { licences } from "./licences.mjs";
import { writeBrotli } from "./trim/brotli.mjs";
import { withoutStockShaders } from "./trim/shaders.mjs";

const BUILT = "src/pentarcade/_built";
const read = (file) => readFileSync(`node_modules/${file}`, "utf8");

// The standard modules that every page has, besides those that Pyodide's own start-up imports.
const KEPT = `_bundle _generated _pylong abc annotationlib base64 bisect collections colorsys
  contextlib copy dataclasses datetime enum functools hashlib heapq importlib itertools json operator
  pickle random string struct traceback typing`;
const ENCODINGS = `ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_16 utf_16_be utf_16_le
  utf_32 utf_32_be utf_32_le utf_8_sig`;

async function bundle() {
  await build({
    entryPoints: {
      clubs: "web/clubs/page/main.ts",
      host: "web/main.ts",
      lobby: "web/lobby.ts",
      pentathlon: "web/pentathlon/card.ts",
      qr: "web/online/qr.ts",
      synth: "web/music/synth.ts",
      three: "web/paint/three/painter.ts",
      worker: "web/worker.ts",
      workshop: "web/workshop/main.ts",
      "workshop-background": "web/workshop/background/main.ts",
      "workshop-frame": "web/workshop/frame/main.ts",
    },
    outdir: BUILT,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    plugins: [withoutStockShaders],
    external: ["node:*", "ws"],
    define: {
      PYODIDE_INFO: JSON.stringify(JSON.parse(read("pyodide/pyodide-lock.json")).info),
      "process.env.NODE_ENV": '"production"',
    },
  });
  const copies = {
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
  // Bytecode is smaller without its columns, which only a traceback with the source could show.
  const stock = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
  stock.mountNodeFS("/repo", resolve("."));
  stock.runPython(`import sys; sys.dont_write_bytecode = True; sys.path += ["/repo", "/repo/src"]`);
  const { writeInterpreter } = await import("./trim/index.mjs"); // Binaryen is slow to load
  // Compressing is the longest step, and goes on in another thread during the rest.
  const compressed = writeBrotli(BUILT, await writeInterpreter(BUILT, indexURL, stock));
  stock.runPython(readFileSync("scripts/precompile.py", "utf8"));
  stock.runPython("write_draft()");
  const draft = await loadPyodide({
    indexURL,
    stdLibURL: resolve("node_modules/draft-stdlib.zip"),
  });
  const kept = [...KEPT.split(/\s+/), ...ENCODINGS.split(/\s+/).map((name) => `encodings.${name}`)];
  draft.runPython(`import ${kept.join(", ")}`);
  stock.globals.get("write_libraries")(loadedFiles(draft));
  stock.runPython("write_own_bytecode()");
  await compressed;
}

mkdirSync(BUILT, { recursive: true });
await bundle();
writeFileSync(`${BUILT}/licenses.txt`, licences());
if (!process.argv.includes("--host-only")) await precompile();
