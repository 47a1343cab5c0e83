// Shows an image, a sound or a Tiled map in place of the code.
import { h } from "../../shell/elements";
import { label, Refused, words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { decodeSound } from "../aids/sound-preview";
import { bytesOf, type Content } from "../files";
import type { Workbench } from "../workbench";
import { imageOf } from "./kinds";

const WIDEST_MAP = 4096; // pixels, as shown
const [ACROSS, DOWN, DIAGONAL, NUMBER] = [1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1];

type Four = [number, number, number, number];
type Two = [number, number];

/** A map, as kit/tiled.py converts it. */
interface TiledMap {
  refused?: string;
  grid: Four;
  layers: [name: string, cells: number[][], alpha: number, x: number, y: number][];
  objects: [kind: string, box: Four, name: string][];
  tiles: Record<number, { file: string; part: Four; size: Two; offset: Two }>;
  ignored: string[];
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = h("canvas", { width: Math.max(1, width), height: Math.max(1, height) });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

const shown = ({ canvas }: CanvasRenderingContext2D, name: string): HTMLElement =>
  label(h("div", { class: "easel", role: "img", tabindex: 0 }, canvas), "picture-of", { name });

/** The code that uses a file. */
export const usage = (path: string, code: (name: string) => string): HTMLElement =>
  h(
    "p",
    { class: "usage" },
    words("use-it"),
    " ",
    h("code", {}, code(JSON.stringify(path.replace(/^assets\//, "")))),
  );

export function imageView(path: string, image: HTMLImageElement): HTMLElement[] {
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
  const pen = canvasOf(width, height);
  pen.drawImage(image, 0, 0, width, height);
  return [shown(pen, path), usage(path, (name) => `Sprite(${width}, ${height}, file=${name})`)];
}

export async function soundView(path: string, content: Content): Promise<HTMLElement[]> {
  const sound = await decodeSound(bytesOf(content)).catch(() => {
    throw new Refused("not-a-sound", { name: path });
  });
  const [pen, samples, bars] = [canvasOf(1200, 320), sound.getChannelData(0), 150];
  pen.fillStyle = "#5ee0ff";
  for (let n = 0; n < bars; n++) {
    const part = samples.subarray((n * samples.length) / bars, ((n + 1) * samples.length) / bars);
    const peak = 2 + 156 * part.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    pen.fillRect(n * 8 + 1, 160 - peak, 6, 2 * peak);
  }
  pen.canvas.className = "wave";
  const src = URL.createObjectURL(
    new Blob([bytesOf(content) as BlobPart], { type: `audio/${path.split(".").pop()}` }),
  );
  const code = (name: string) => `${sound.duration > 8 ? "Music" : "Sound"}(file=${name})`;
  return [shown(pen, path), h("audio", { controls: true, src }), usage(path, code)];
}

async function paintMap(map: TiledMap, bench: Workbench): Promise<CanvasRenderingContext2D> {
  const [columns, rows, wide, high] = map.grid;
  const scale = Math.min(2, WIDEST_MAP / Math.max(columns * wide, rows * high));
  const pen = canvasOf(
    Math.min(WIDEST_MAP, columns * wide * scale),
    Math.min(WIDEST_MAP, rows * high * scale),
  );
  const images = new Map<string, HTMLImageElement>();
  for (const { file } of Object.values(map.tiles))
    if (!images.has(file))
      images.set(file, await imageOf(file, bench.project.files.get(`assets/${file}`) ?? ""));
  pen.imageSmoothingEnabled = scale < 1;
  for (const [, cells, alpha, left, top] of map.layers) {
    pen.globalAlpha = alpha;
    for (const [row, line] of cells.entries())
      for (const [column, cell] of line.entries()) {
        const tile = map.tiles[cell & NUMBER];
        if (!tile) continue;
        const [[width, height], [dx, dy]] = [tile.size, tile.offset];
        const [across, down] = cell & DIAGONAL ? [height, width] : [width, height];
        pen.setTransform(scale, 0, 0, scale, 0, 0);
        pen.translate(
          left + column * wide + dx + across / 2,
          top + (row + 1) * high + dy - down / 2,
        );
        pen.scale(cell & ACROSS ? -1 : 1, cell & DOWN ? -1 : 1);
        if (cell & DIAGONAL) pen.transform(0, 1, 1, 0, 0, 0);
        pen.drawImage(
          images.get(tile.file) as HTMLImageElement,
          ...tile.part,
          -width / 2,
          -height / 2,
          width,
          height,
        );
      }
  }
  pen.resetTransform();
  Object.assign(pen, {
    globalAlpha: 1,
    strokeStyle: "#ffd45e",
    fillStyle: "#fff",
    font: "12px sans-serif",
  });
  for (const [kind, box, name] of map.objects) {
    const [x, y, width, height] = box.map((each) => each * scale) as Four;
    pen.strokeRect(x, y, width || 2, height || 2);
    pen.fillText(kind || name, x, y - 4);
  }
  pen.canvas.className = "map";
  return pen;
}

export async function mapView(path: string, bench: Workbench): Promise<HTMLElement[]> {
  const asText = h(
    "div",
    { class: "choices" },
    button("edit-as-text", () => bench.open(path, 1), "code"),
  );
  await bench.ran;
  const { value, problem } = await bench.runner.call("previews", "tiled_map", path);
  const map = value as TiledMap;
  const refusal = problem?.text ?? map.refused;
  if (refusal) return [h("p", { class: "refusal", role: "alert" }, `${path}: ${refusal}`), asText];
  const ignored = map.ignored.length
    ? [h("p", { class: "usage" }, words("map-ignores", { parts: map.ignored.join(", ") }))]
    : [];
  return [
    shown(await paintMap(map, bench), path),
    ...ignored,
    usage(path, (name) => `TileMap.from_tiled(${name})`),
    asText,
  ];
}
