// The kinds of file that can be added to a project, and checks that a file matches its extension.
import { Refused } from "../../shell/phrases";
import { decodeSound } from "../aids/sound-preview";
import { bytesOf, type Content, contentOf } from "../files";

const LARGEST_FILE = 5; // megabytes
const WIDEST_IMAGE = 4096;

const ENDINGS = {
  image: ["png", "jpg", "jpeg", "gif", "webp", "svg"],
  sound: ["wav", "mp3", "ogg", "m4a", "flac"],
  map: ["tmx", "tmj"],
  tileset: ["tsx", "tsj", "tx", "tj"],
  text: ["txt", "csv", "json"],
};
export type Kind = keyof typeof ENDINGS;
export const ACCEPTED = Object.values(ENDINGS)
  .flat()
  .map((each) => `.${each}`);

export const kindOf = (path: string): Kind | undefined =>
  (Object.keys(ENDINGS) as Kind[]).find((kind) =>
    ENDINGS[kind].some((each) => path.toLowerCase().endsWith(`.${each}`)),
  );

/** Never leave it in the page: an SVG at a blob's address could be opened as a page of this site. */
export function imageOf(path: string, content: Content): Promise<HTMLImageElement> {
  const type = /\.svg$/i.test(path) ? "image/svg+xml" : "";
  const src = URL.createObjectURL(new Blob([bytesOf(content) as BlobPart], { type }));
  const image = new Image();
  return new Promise<HTMLImageElement>((loaded, fail) => {
    image.onerror = () => fail(new Refused("not-an-image", { name: path }));
    image.onload = () => {
      const { naturalWidth: width, naturalHeight: height } = image;
      if (Math.max(width, height) <= WIDEST_IMAGE) loaded(image);
      else fail(new Refused("image-too-large", { name: path, width, height, most: WIDEST_IMAGE }));
    };
    image.src = src;
  }).finally(() => URL.revokeObjectURL(src));
}

function isFromTiled(name: string, text: string): boolean {
  const wanted = /\.tm.$/i.test(name) ? "map" : /\.ts.$/i.test(name) ? "tileset" : "template";
  if (/x$/i.test(name)) {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    return xml.documentElement.tagName === wanted && !xml.querySelector("parsererror");
  }
  try {
    return { map: "layers", tileset: "tilewidth", template: "object" }[wanted] in JSON.parse(text);
  } catch {
    return false;
  }
}

/** Throws `Refused`, which names the file. */
export async function contentOfDropped(file: File): Promise<Content> {
  const [{ name }, kind] = [file, kindOf(file.name)];
  if (!kind) throw new Refused("wrong-kind", { name });
  if (file.size > LARGEST_FILE * 1e6)
    throw new Refused("file-too-large", { name, most: LARGEST_FILE });
  const refuse = (phrase: string) => (): never => {
    throw new Refused(phrase, { name });
  };
  const bytes = new Uint8Array(await file.arrayBuffer().catch(refuse("unreadable")));
  if (!bytes.length) refuse("empty-file")();
  const content = contentOf(name, bytes);
  if (kind === "image") await imageOf(name, bytes);
  else if (kind === "sound") await decodeSound(bytes).catch(refuse("not-a-sound"));
  else if (typeof content !== "string") refuse("not-utf-8")();
  else if (kind !== "text" && !isFromTiled(name, content)) refuse("not-from-tiled")();
  return content;
}
