// The page that builder/templates/game.html makes.
import type { Config } from "./protocol";
import { one } from "./shell/dom";

export const config: Config = JSON.parse(one("#arcade-config").textContent ?? "");
export const canvas = one<HTMLCanvasElement>("#arcade-canvas");

export function assetUrl(file: string): string {
  const url = config.assets[file.normalize()];
  if (!url) throw new Error(`The game's assets/ folder has no file named "${file}".`);
  return url;
}
