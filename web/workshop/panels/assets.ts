// Images, sounds and maps: dropped in or made here, and shown in place of the code.
import { one } from "../../shell/dom";
import { h } from "../../shell/elements";
import { label, Refused, say, words } from "../../shell/phrases";
import { button, dialog, toast } from "../../shell/widgets";
import { ACCEPTED, contentOfDropped, imageOf, kindOf } from "../assets/kinds";
import { framesOf } from "../assets/picture";
import { pixelEditor, pngOf } from "../assets/pixels";
import { canvasOf, imageView, mapView, soundView, usage } from "../assets/views";
import {
  type Changes,
  type Content,
  changed,
  faultIn,
  LONGEST_NAME,
  MOST_FILES,
  same,
} from "../files";
import type { Workbench } from "../workbench";

const MOST_PIXELS = 1024 * 1024; // that can be drawn on
const MOST_FRAMES = 1024;
const SIZES = [16, 8, 24, 32, 48, 64];

async function addFiles(bench: Workbench, given: File[]): Promise<void> {
  const { project } = bench;
  if (given.length > MOST_FILES) return toast(say("too-many-files"));
  const changes: Changes = new Map();
  const refusals: string[] = [];
  for (const file of given) {
    try {
      const [path, content] = [`assets/${file.name.normalize()}`, await contentOfDropped(file)];
      const fault = faultIn(changed(project.files, changes).set(path, content));
      if (fault) refusals.push(`${file.name}: ${say(fault[0], { path: fault[1] })}`);
      else changes.set(path, content);
    } catch (error) {
      refusals.push((error as Error).message);
    }
  }
  const paths = [...changes.keys()];
  const before: Changes = new Map(paths.map((path) => [path, project.files.get(path) ?? null]));
  if (paths[0]) {
    project.change(changes, true);
    bench.open(paths.find((path) => kindOf(path) === "map") ?? paths[0]);
    const phrase = [...before.values()].some(Boolean) ? "files-replaced" : "files-added";
    const names = paths.slice(0, 3).join(", ") + (paths.length > 3 ? ", …" : "");
    toast(say(phrase, { names }), ["undo", () => project.change(before, true)]);
  }
  if (refusals.length)
    dialog("files-refused", ...refusals.map((each) => h("p", { class: "refusal" }, each)));
}

function newPicture(bench: Workbench): void {
  const name = label(
    h("input", { value: "picture.png", maxlength: LONGEST_NAME, autocapitalize: "off" }),
    "path",
  );
  const size = label(
    h("select", { class: "button" }, ...SIZES.map((n) => h("option", { value: n }, `${n} × ${n}`))),
    "picture-size",
  );
  const refusal = h("p", { role: "alert", class: "refusal" });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const path = `assets/${name.value
      .trim()
      .normalize()
      .replace(/^assets\/|\.png$/gi, "")}.png`;
    const png = await pngOf(canvasOf(Number(size.value), Number(size.value)));
    try {
      if (bench.project.files.has(path)) throw new Refused("path-taken", { path });
      bench.project.change(new Map([[path, png]]));
      box.close();
      bench.open(path);
    } catch (error) {
      refusal.textContent = (error as Error).message;
    }
  };
  const done = h("button", { class: "button primary" }, words("done"));
  const box = dialog(
    "new-picture",
    h("form", { onsubmit }, name, refusal, h("div", { class: "choices" }, size, done)),
  );
  name.setSelectionRange(0, name.value.indexOf("."));
}

function viewer(bench: Workbench): void {
  const { project } = bench;
  const element = h("div", { class: "asset" });
  let [path, turn] = ["", 0];
  let known: Content | undefined; // what shows, so that its own changes do not restart the editor

  async function partsOf(file: string, content: Content): Promise<HTMLElement[]> {
    if (kindOf(file) === "sound") return soundView(file, content);
    if (kindOf(file) === "map") return mapView(file, bench);
    const image = await imageOf(file, content);
    const { naturalWidth: width, naturalHeight: height } = image;
    const code = [...project.files.keys()]
      .map((each) => (each.endsWith(".py") ? project.text(each) : ""))
      .join("\n");
    const drawable = /\.png$/i.test(file) && width * height <= MOST_PIXELS;
    const frames = drawable ? framesOf(file.replace(/^assets\//, ""), width, height, code) : [];
    if (!drawable || frames.length > MOST_FRAMES) return imageView(file, image);
    const save = (png: Uint8Array): void => {
      if (file === path) known = png;
      try {
        if (project.files.has(file)) project.change(new Map([[file, png]]));
      } catch (error) {
        toast((error as Error).message);
      }
    };
    const used = code.includes(file.replace(/^assets\//, ""));
    const sprite = (name: string) => `Sprite(${width}, ${height}, file=${name}, smooth=False)`;
    return [...pixelEditor(image, frames, save), ...(used ? [] : [usage(file, sprite)])];
  }

  async function show(): Promise<void> {
    const own = ++turn;
    known = project.files.get(path);
    const parts = await partsOf(path, known ?? "").catch((error) => [
      h("p", { class: "refusal", role: "alert" }, error.message),
    ]);
    if (own !== turn) return;
    URL.revokeObjectURL(element.querySelector("audio")?.src ?? "");
    element.replaceChildren(...parts);
  }

  bench.viewers.push((file) => {
    if (!["image", "sound", "map"].includes(kindOf(file) ?? "")) return undefined;
    const kept = file === path && kindOf(file) !== "map" && same(known, project.files.get(file));
    if (file !== path) element.querySelector("audio")?.pause();
    if (file !== path) for (const part of element.children) part.toggleAttribute("hidden", true);
    path = file;
    if (!kept) void show();
    return element;
  });
  project.onChange((changes) => {
    // The code may now cut it into different frames.
    if (!element.isConnected && changes.size) known = undefined;
    if (!element.isConnected || !project.files.has(path)) return;
    if (kindOf(path) === "map" ? changes.size : !same(known, project.files.get(path))) void show();
  });
}

export function assets(bench: Workbench): void {
  viewer(bench);
  const onchange = (): void => {
    void addFiles(bench, [...(chooser.files ?? [])]);
    chooser.value = "";
  };
  // A phone's chooser would grey out the endings that it does not know, such as Tiled's.
  const accept = !matchMedia("(pointer: coarse)").matches && ACCEPTED.join();
  const chooser = h("input", { type: "file", multiple: true, hidden: true, accept, onchange });
  one("#file-adders").append(
    button("new-picture", () => newPicture(bench), "pencil"),
    button("add-files", () => chooser.click(), "M12 16V5M8 9l4-4 4 4M5 20h14"),
    chooser,
  );

  // It covers the game too, whose frame would otherwise be handed the files.
  const target = h("div", { id: "drop", hidden: true }, h("p", {}, words("drop-here")));
  document.body.append(target);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    target.hidden = event.type === "drop";
    if (event.type === "drop") void addFiles(bench, [...event.dataTransfer.files]);
  };
  for (const type of ["dragenter", "dragover", "drop"] as const)
    addEventListener(type, onDrag, true);
  target.ondragleave = target.onpointermove = () => (target.hidden = true);
}
