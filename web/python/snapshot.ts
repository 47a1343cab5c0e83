// Keeps a copy of Python's memory on the device, so that a later visit need not start it again.
// This uses Pyodide's private names. Whatever fails here costs only a plain start.
import type { PyodideAPI, PyodideConfig } from "pyodide";

interface Private {
  _api: { config: PyodideConfig };
  _module: { HEAP8: Int8Array; _sbrk(bytes: number): number };
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

const cacheOf = (site: string): string => `pentarcade-python-${site}`;

export async function keptSnapshot(site: string, name: string): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await caches.match(site + name, { cacheName: cacheOf(site) });
    const snapshot = await kept?.arrayBuffer();
    return String(snapshot?.byteLength) === kept?.headers.get("bytes") ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** Call it before any game is imported. It replaces the site's last one. */
export function keepSnapshot(site: string, name: string, pyodide: PyodideAPI): void {
  const keep = async (): Promise<void> => {
    const { _api, _module, makeMemorySnapshot } = pyodide as unknown as Private;
    _api.config._makeSnapshot = true; // given from the start, it would wrap `js` in proxies
    const unused = _module.HEAP8.length - _module._sbrk(0);
    const whole = makeMemorySnapshot();
    const snapshot = whole.subarray(0, ((whole.length - unused) | 3) + 1);
    await caches.delete(cacheOf(site)); // the game starts meanwhile, before the second copy
    const kept = new Response(snapshot, { headers: { bytes: String(snapshot.length) } });
    await (await caches.open(cacheOf(site))).put(site + name, kept);
  };
  keep().catch((error) => console.warn("Python's snapshot was not kept.", error));
}

export async function restoring(
  snapshot: ArrayBuffer,
  start: (options: PyodideConfig) => Promise<PyodideAPI>,
): Promise<PyodideAPI> {
  const pyodide = await start({ _loadSnapshot: snapshot });
  pyodide.pyimport("random").seed(); // or every visit would get the same seeds and room codes
  return pyodide;
}
