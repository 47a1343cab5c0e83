// The colours of code. The rest of the editor's look is in site/workshop/page/code.css.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.modifier, tags.tagName], color: "#d2a6ff" },
  {
    tag: [tags.number, tags.bool, tags.null, tags.unit, tags.color],
    color: "#ffd45e",
    fontWeight: "600",
  },
  { tag: [tags.string, tags.attributeValue], color: "#8fe3a6" },
  { tag: tags.comment, color: "#929dc9", fontStyle: "italic" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.attributeName],
    color: "#7fdcff",
  },
  { tag: [tags.className, tags.meta, tags.escape], color: "#ff9fc6" },
  { tag: [tags.operator, tags.punctuation], color: "#b4bfe6" },
]);

/** A line that wraps goes on a little further in than it began, so that blocks keep their shape. */
function hangingIndents({ state, viewport }: EditorView): DecorationSet {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const style = `--hang: ${Math.min(text.search(/[^ ]|$/), 20) + 2}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
    at = to + 1;
  }
  return Decoration.set(marks);
}

const wrapping = ViewPlugin.define(
  (view) => ({
    marks: hangingIndents(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.marks = hangingIndents(view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const theme = [
  EditorView.lineWrapping,
  wrapping,
  syntaxHighlighting(colours),
  EditorView.theme({}, { dark: true }),
];
