// Edits Pyodide's WebAssembly file. No function and no address changes.
const [EXPORTS, DATA] = [7, 11]; // section ids

class Reader {
  constructor(bytes, at = 0) {
    Object.assign(this, { bytes, at });
  }

  /** Seven bits a byte, lowest first. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

const encoded = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...encoded(n >>> 7)]);

function withExports(section, names) {
  const [reader, kept] = [new Reader(section), []];
  for (let left = reader.number(); left; left--) {
    const start = reader.at;
    const name = reader.sized().toString();
    reader.number(); // its kind
    reader.number(); // its index
    if (names.has(name)) kept.push(section.subarray(start, reader.at));
  }
  return Buffer.concat([Buffer.from(encoded(kept.length)), ...kept]);
}

function blank(section, spans) {
  const unused = new Uint8Array(Math.max(...spans.map(([, end]) => end)));
  for (const [start, end] of spans) unused.fill(1, start, end);
  const reader = new Reader(section);
  for (let left = reader.number(); left; left--) {
    const [kind, _constant, address, _end] = [0, 1, 2, 3].map(() => reader.number());
    if (kind !== 0) throw new Error("the data is no longer at fixed addresses");
    const bytes = reader.sized();
    for (let n = 0; n < bytes.length; n++) if (unused[address + n]) bytes[n] = 0;
  }
}

/** With only these exports, and zeros, which compress to nothing, in these spans of its memory. */
export function trimWasm(stock, exports, spans) {
  const reader = new Reader(Buffer.from(stock), 8);
  const parts = [stock.subarray(0, 8)];
  while (reader.at < stock.length) {
    const id = reader.number();
    const section = id === EXPORTS ? withExports(reader.sized(), exports) : reader.sized();
    if (id === DATA) blank(section, spans);
    parts.push(Buffer.from([id, ...encoded(section.length)]), section);
  }
  return Buffer.concat(parts);
}
