// Edits Pyodide's WebAssembly file with Binaryen. No address in its memory changes.
import binaryen from "binaryen";

// Those that Pyodide uses. With any others, Binaryen might write what a browser cannot read.
const FEATURES = `BulkMemory BulkMemoryOpt CallIndirectOverlong ExceptionHandling Multivalue
  MutableGlobals NontrappingFPToInt ReferenceTypes SignExt`;

const each = (count, get) => Array.from({ length: count }, (_, n) => get(n));

/** Binaryen cannot change data, but it says what the data is. */
function blank(wasm, module, spans) {
  const segments = each(module.getNumDataSegments(), (n) => module.getDataSegmentByIndex(n));
  for (const { offset, data } of segments.map((one) => module.getDataSegmentInfo(one))) {
    const within = spans.filter(
      ([start, end]) => start >= offset && end <= offset + data.byteLength,
    );
    if (!within.length) continue; // searching for each of 14,000 segments would be slow
    const at = wasm.indexOf(Buffer.from(data)) - offset;
    for (const [start, end] of within) wasm.fill(0, at + start, at + end);
  }
}

/**
 * With only these exports and the code that they can reach, and with zeros, which compress to
 * nothing, in these spans of its memory.
 */
export function trimWasm(stock, exports, spans) {
  const module = binaryen.readBinary(stock);
  module.setFeatures(FEATURES.split(/\s+/).reduce((all, name) => all | binaryen.Features[name], 0));
  const offered = each(module.getNumExports(), (n) => module.getExportByIndex(n));
  for (const { name } of offered.map(binaryen.getExportInfo)) {
    if (!exports.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  const wasm = Buffer.from(module.emitBinary());
  blank(wasm, module, spans);
  return wasm;
}
