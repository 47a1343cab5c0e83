// Compresses ahead what would take `serve` too long as it starts. site/static.py finds the results.
import { createHash } from "node:crypto";
import { existsSync, globSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
const nameOf = (content) => `${createHash("sha256").update(content).digest("hex")}.br`;

/** Each is named by the hash of what it holds, so it is made once and is never out of date. */
export async function writeBrotli(built, contents) {
  const names = contents.map(nameOf);
  for (const file of globSync(`${built}/*.br`)) if (!names.includes(basename(file))) rmSync(file);
  const write = async (content, n) => {
    const file = `${built}/${names[n]}`;
    if (!existsSync(file))
      writeFileSync(file, await promisify(brotliCompress)(content, { params }));
  };
  await Promise.all(contents.map(write));
}
