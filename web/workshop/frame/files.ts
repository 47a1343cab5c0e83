// The files that the page has posted in, and their addresses inside the frame.
import { sendToPage } from "./port";

const TYPES: Record<string, string> = {
  js: "text/javascript",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

const site = new Map<string, Blob>();
const addresses = new Map<string, string>();
const awaited = new Map<string, (file: Blob | null) => void>();
let assetsInUse: string[] = [];

export function receive(name: string, file: Blob | null): void {
  if (file) site.set(name, file);
  awaited.get(name)?.(file);
}

/** Asks the page for it, if it has not come yet. */
export async function siteFile(name: string): Promise<Blob> {
  const ask = (given: (file: Blob | null) => void): void => {
    awaited.set(name, given);
    sendToPage("need", name);
  };
  const file = site.get(name) ?? (await new Promise(ask));
  if (!file) throw new Error(name);
  return file;
}

export function addressOf(name: string, content: BlobPart | undefined = site.get(name)): string {
  if (!content) return "data:,"; // such as an icon, which a frame never shows
  const type =
    TYPES[name === "wasm" ? name : name === "glue" ? "js" : (name.split(".").pop() ?? "")];
  const address =
    addresses.get(name) ?? URL.createObjectURL(new Blob([content], type ? { type } : {}));
  addresses.set(name, address);
  return address;
}

/** Some browsers start no module worker from a blob of a frame without an origin. */
export async function inlineScript(name: string): Promise<void> {
  const code = await (await siteFile(name)).text();
  addresses.set(name, `data:text/javascript,${encodeURIComponent(code).replaceAll("'", "%27")}`);
}

/** Puts a real address in place of each marked name, and frees the assets that are used no more. */
export function withAddresses(html: string, mark: string, assets: Map<string, Uint8Array>): string {
  for (const name of assetsInUse.filter((each) => !assets.has(each))) {
    URL.revokeObjectURL(addresses.get(name) ?? "");
    addresses.delete(name);
  }
  assetsInUse = [...assets.keys()];
  const marked = new RegExp(`${mark}([-\\w.]+)`, "g");
  return html.replace(marked, (_, name: string) => addressOf(name, assets.get(name) as BlobPart));
}
