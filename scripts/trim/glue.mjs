// Trims Pyodide's JavaScript, most of which exists only to support loading C extensions.
import { transform } from "esbuild";

const BODY = /^async function \w+\(moduleArg=\{\}\)\{(.*)return moduleRtn\}export default/s;
const EXPORT = /[\w$]+=Module\["([\w$]+)"\]=wasmExports\["([^"]+)"\][^;}]*;?/g;
const OFFER = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w*";/g;
const IMPORTS = /(?<=var wasmImports=\{)[^}]*/;
// Each would keep all of SDL and OpenGL alive.
const MEDIA = /registerPostMainLoop\(\(\)=>SDL[^;]*;|Module\["\w+"\]=(?:Browser|MainLoop)\.\w+;/g;

const wordsOf = (text) => new Set(text.match(/[\w$]+/g));

/**
 * Keeps what the wasm `imports`, and what the script itself or its `callers` name.
 * Returns the script, and the wasm's exports that it uses.
 */
export async function trimGlue(stock, imports, callers) {
  const needed = [];
  const body = BODY.exec(stock)[1]
    .replace(MEDIA, "")
    .replace(IMPORTS, (list) => {
      needed.push(...list.split(",").filter((entry) => imports.has(entry.split(":")[0])));
      return needed.join();
    });
  const imported = wordsOf(needed.join());
  const rest = body
    .replace(/var _set_method_docstring,[^;]*;/, "") // the exports' variables
    .replace(EXPORT, "")
    .replace(OFFER, "");
  const named = wordsOf(rest + callers);
  const asked = wordsOf((rest + callers).match(/\.[\w$]+|\["[\w$]+"\]/g).join());

  const exports = new Set([...imports, "__main_argc_argv"]);
  for (const [, name] of rest.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g)) exports.add(name);
  const trimmed = body
    .replace(EXPORT, (statement, variable, name) => {
      if (named.has(variable)) exports.add(name);
      return named.has(variable) ? statement : "";
    })
    .replace(OFFER, (statement, name) => (asked.has(name) ? statement : ""))
    .replace(SIGNATURE, (statement, name) => (imported.has(name) ? statement : ""))
    .replace(/(?<![\w$.])eval\(/g, "(0,eval)("); // a direct one might name anything

  // esbuild drops unused code only from a module's top level, so the body is moved there for now.
  const { code } = await transform(`${trimmed};made.module=moduleRtn`, {
    format: "esm",
    minify: true,
    treeShaking: true,
    logLevel: "error",
  });
  const script = `export default async(moduleArg,made={})=>{${code};return made.module}`;
  return { script, exports };
}
