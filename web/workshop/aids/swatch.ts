// A swatch before each colour, which opens the browser's own picker.
import type { Extension } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { h } from "../../shell/elements";
import { say } from "../../shell/phrases";
import { decorate } from "./decorations";

const HEX = /^(["']?)#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![-\w])\1/i;
const TRIPLE = /^\((\d{1,3}), ?(\d{1,3}), ?(\d{1,3})\)/;
const HOLDERS = ["String", "ColorLiteral", "AttributeValue", "TupleExpression"];
const DARKEST = 100; // three numbers that are all smaller are more likely a size or a list

interface Colour {
  /** As "#rrggbb". */
  value: string;
  length: number;
  /** Another colour, written the same way and as transparent. */
  written(value: string): string;
}

/** The colour that this text begins with. */
function colourIn(text: string): Colour | undefined {
  const [hex, quote, given = ""] = HEX.exec(text) ?? [];
  if (hex) {
    const digits = given.length < 6 ? given.replace(/./g, "$&$&") : given;
    const written = (value: string) => `${quote}${value}${digits.slice(6)}${quote}`;
    return { value: `#${digits.slice(0, 6).toLowerCase()}`, length: hex.length, written };
  }
  const [triple, ...parts] = TRIPLE.exec(text) ?? [];
  const most = Math.max(...parts.map(Number));
  if (!triple || most > 255) return;
  return {
    value: `#${parts.map((each) => Number(each).toString(16).padStart(2, "0")).join("")}`,
    length: triple.length,
    written: (value) =>
      `(${[1, 3, 5].map((at) => Number.parseInt(value.slice(at, at + 2), 16)).join(", ")})`,
  };
}

class Swatch extends WidgetType {
  constructor(readonly value: string) {
    super();
  }

  override eq({ value }: Swatch): boolean {
    return value === this.value;
  }

  toDOM(view: EditorView): HTMLElement {
    const oninput = (): void => {
      if (!input.isConnected) return;
      const from = view.posAtDOM(input);
      const old = colourIn(view.state.sliceDoc(from, from + 20));
      // Its first character stays, and so this element and its open picker do.
      const insert = old?.written(input.value).slice(1);
      if (old)
        view.dispatch({ changes: { from: from + 1, to: from + old.length, insert: insert ?? "" } });
    };
    // Once the picker has closed, any key that does not open it again goes back to the code.
    const onkeydown = ({ key }: KeyboardEvent) =>
      ["Enter", " ", "Tab"].includes(key) || view.focus();
    const name = say("pick-colour");
    const attributes = { type: "color", class: "cm-swatch", tabindex: -1, value: this.value };
    const input = h("input", {
      ...attributes,
      title: name,
      "aria-label": name,
      oninput,
      onkeydown,
    });
    return input;
  }

  override updateDOM(input: HTMLElement): boolean {
    if (!(input instanceof HTMLInputElement)) return false;
    if (input.value !== this.value) input.value = this.value;
    return true;
  }
}

export const swatches: Extension = decorate(({ name, from, to }, state) => {
  const colour = HOLDERS.includes(name) && to - from <= 20 && colourIn(state.sliceDoc(from, to));
  if (!colour) return [];
  if (name === "TupleExpression") {
    const bright = state
      .sliceDoc(from, to)
      .match(/\d+/g)
      ?.some((each) => Number(each) >= DARKEST);
    const named = /^\s*[A-Z_, ]+ = |colou?r|clear|fill|stroke|tint/i.test(
      state.doc.lineAt(from).text,
    );
    const picking = document.activeElement?.matches(".cm-swatch");
    if (!named || !(bright || picking)) return [];
  }
  return [Decoration.widget({ widget: new Swatch(colour.value), side: 1 }).range(from)];
});
