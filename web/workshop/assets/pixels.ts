// The pixel editor: pencil, fill, eraser, palette and undo, for a PNG or one frame of a sheet.
import { h, icon } from "../../shell/elements";
import { label, words } from "../../shell/phrases";
import { iconButton } from "../../shell/widgets";
import { type Area, Picture, type Pixel, type Spot } from "./picture";
import { canvasOf } from "./views";

const PALETTE =
  "ff8a3d e5484d ffd45e 5cc96b 2c7a57 5ee0ff 3f6fe0 a06bf0 ff9fc6 9a6540 1b1530 8b93af ffffff";
const OWN_COLOURS = 14; // how many of the picture's own colours come before the palette
const SAVE_EVERY = 400; // milliseconds, within a stroke
const DIRECTIONS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TOOLS = {
  pencil: "pencil",
  fill: "M11 3l8 8-8 8-7-7 7-7M4 12h14M20 16q-3 5 0 5t0-5",
  eraser: "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M11 20h9",
  "take-colour": "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M15 8l3-4 2 2-4 3",
};

const pixelOf = (hex: string): Pixel =>
  new Uint32Array(
    Uint8Array.from([1, 3, 5, 7], (at) => Number.parseInt(`${hex}ff`.slice(at, at + 2), 16)).buffer,
  )[0] ?? 0;
const hexOf = (pixel: Pixel): string =>
  `#${Array.from(new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3), (n) => n.toString(16).padStart(2, "0")).join("")}`;

export async function pngOf({ canvas }: CanvasRenderingContext2D): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  return new Uint8Array(await (blob as Blob).arrayBuffer());
}

/** One of a row of radio buttons, which arrow keys step through. */
function choice(
  group: string,
  name: [string, Record<string, string | number>?],
  onchange: () => void,
  face: Node,
): HTMLLabelElement {
  return h("label", {}, label(h("input", { type: "radio", name: group, onchange }), ...name), face);
}
const check = (each: HTMLLabelElement | undefined, checked = true) =>
  Object.assign(each?.control ?? {}, { checked });
const row = (name: string, ...children: Node[]) =>
  label(h("div", { role: "radiogroup", class: name }, ...children), name);

/** `save` is given the whole PNG as it changes. */
export function pixelEditor(
  image: HTMLImageElement,
  frames: Area[],
  save: (png: Uint8Array) => void,
): HTMLElement[] {
  const { naturalWidth: width, naturalHeight: height } = image;
  const whole = canvasOf(width, height);
  whole.drawImage(image, 0, 0);
  const data = whole.getImageData(0, 0, width, height);
  const picture = new Picture(new Uint32Array(data.data.buffer), width);
  const pen = canvasOf(1, 1);
  const cursor = h("i");
  const board = label(
    h(
      "div",
      { class: "board", role: "application", tabindex: 0, "aria-describedby": "pixel-keys" },
      pen.canvas,
      cursor,
    ),
    "drawing",
  );
  const thumbnails = frames.map((each) => canvasOf(each.width, each.height));
  let [frame, tool, colour, spot] = [frames[0] as Area, "pencil", 0, [0, 0] as Spot];
  let [pointer, timer, saving] = [-1, 0, Promise.resolve()];

  const copy = (to: CanvasRenderingContext2D | undefined, { x, y, width, height }: Area) =>
    to?.putImageData(data, -x, -y, x, y, width, height);

  function show(): void {
    Object.assign(pen.canvas, { width: frame.width, height: frame.height });
    copy(pen, frame);
    copy(thumbnails[frames.indexOf(frame)], frame);
    spot = [
      Math.max(0, Math.min(spot[0], frame.width - 1)),
      Math.max(0, Math.min(spot[1], frame.height - 1)),
    ];
    board.style.cssText = `--columns: ${frame.width}; --rows: ${frame.height}; --x: ${spot[0]}; --y: ${spot[1]}`;
    [undo.disabled, redo.disabled] = [!picture.canUndo, !picture.canRedo];
  }

  function store(): void {
    clearTimeout(timer);
    timer = 0;
    if (!picture.canUndo && !picture.canRedo) return;
    whole.putImageData(data, 0, 0);
    const png = pngOf(whole);
    saving = saving.then(() => png).then(save);
  }

  function use(from: Spot, to: Spot, using = tool): void {
    if (using === "take-colour") {
      const found = picture.at(frame, to);
      if (found) choose(hexOf(found));
    } else if (using === "fill") picture.fill(frame, to, colour);
    else picture.line(frame, from, to, using === "eraser" ? 0 : colour);
    spot = to;
    timer ||= setTimeout(store, SAVE_EVERY);
    show();
  }

  function finish(): void {
    picture.endStroke();
    if (timer) store();
  }

  function undoOrRedo(step: () => Spot | undefined): void {
    const [x, y] = step() ?? [];
    if (x === undefined || y === undefined) return;
    frame =
      frames.find((f) => x >= f.x && x < f.x + f.width && y >= f.y && y < f.y + f.height) ?? frame;
    check(frameChoices[frames.indexOf(frame)]);
    show();
    if (document.activeElement?.matches("body, :disabled")) board.focus();
    store();
  }

  function choose(hex: string): void {
    [colour, mixer.value] = [pixelOf(hex), hex];
    for (const [n, each] of swatches.entries()) check(each, colours[n] === hex);
    if (tool === "fill") return;
    tool = "pencil";
    check(tools[0]);
  }

  const under = ({ clientX, clientY }: PointerEvent): Spot => {
    const box = pen.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - box.x) / box.width) * frame.width),
      Math.floor(((clientY - box.y) / box.height) * frame.height),
    ];
  };
  board.onpointerdown = (down) => {
    if (pointer >= 0 || down.button === 1) return;
    const using = down.button ? "eraser" : tool;
    let last = under(down);
    pointer = down.pointerId;
    board.setPointerCapture(pointer);
    use(last, last, using);
    board.onpointermove = (event) => {
      if (event.pointerId !== pointer || (using !== "pencil" && using !== "eraser")) return;
      use(last, under(event), using);
      last = under(event);
    };
  };
  board.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== pointer) return;
    pointer = -1;
    finish();
  });
  board.oncontextmenu = (event) => event.preventDefault();
  board.onkeydown = (event) => {
    const way =
      DIRECTIONS[event.key] ?? (event.key === " " || event.key === "Enter" ? [0, 0] : undefined);
    if (!way || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to: Spot = [spot[0] + way[0], spot[1] + way[1]];
    if (event.shiftKey || !DIRECTIONS[event.key]) return void use(spot, to);
    spot = to;
    show();
  };
  board.onkeyup = ({ shiftKey }) => shiftKey || finish();
  board.onblur = () => pointer < 0 && finish();

  const tools = Object.entries(TOOLS).map(([name, shape]) =>
    choice("tool", [name], () => (tool = name), h("span", {}, icon(shape), words(name))),
  );
  const own = picture.colours().slice(0, OWN_COLOURS).map(hexOf);
  const colours = [...new Set([...own, ...PALETTE.split(" ").map((each) => `#${each}`)])];
  const swatches = colours.map((hex) =>
    choice(
      "colour",
      ["colour", { hex }],
      () => choose(hex),
      h("span", { style: `background: ${hex}` }),
    ),
  );
  const mixer: HTMLInputElement = label(
    h("input", { type: "color", oninput: () => choose(mixer.value) }),
    "another-colour",
  );
  const frameChoices = frames.map((each, number) => {
    const go = (): void => {
      frame = each;
      show();
    };
    copy(thumbnails[number], each);
    return choice(
      "frame",
      ["frame", { number }],
      go,
      h("span", {}, thumbnails[number]?.canvas, h("small", {}, String(number))),
    );
  });
  const undo = iconButton("undo", "undo", () => undoOrRedo(picture.undo));
  const redo = iconButton("redo", "redo", () => undoOrRedo(picture.redo));
  const onkeydown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !/^Key[YZ]$/.test(event.code)) return;
    event.preventDefault();
    undoOrRedo(event.shiftKey || event.code === "KeyY" ? picture.redo : picture.undo);
  };
  check(frameChoices[0]);
  choose(colours[0] ?? "");
  show();
  return [
    h(
      "div",
      { class: "pixels", onkeydown },
      h("div", { class: "kit" }, row("tools", ...tools), undo, redo),
      h("div", { class: "easel" }, board),
      h("div", { class: "paints" }, row("colours", ...swatches), mixer),
      frames.length > 1 && row("frames", ...frameChoices),
      h("p", { id: "pixel-keys", class: "usage" }, words("pixel-keys")),
    ),
  ];
}
