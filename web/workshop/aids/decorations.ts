// Decorates the code that is in sight, from its syntax tree.
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState, Extension, Range } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

export type Node = ReturnType<typeof syntaxTree>["topNode"];

/** The editor's own tree may stop short of the cursor just after an edit, on a slow machine. */
export const treeOf = (state: EditorState, upTo = state.doc.length) =>
  ensureSyntaxTree(state, upTo, 500) ?? syntaxTree(state);

export function decorate(
  marksOf: (node: Node, state: EditorState) => Range<Decoration>[],
): Extension {
  const build = ({ state, viewport }: EditorView) => {
    const found: Range<Decoration>[] = [];
    const { from, to } = viewport;
    treeOf(state, to).iterate({
      from,
      to,
      enter: ({ node }) => void found.push(...marksOf(node, state)),
    });
    return Decoration.set(found, true);
  };
  return ViewPlugin.define(
    (view) => ({
      marks: build(view),
      update({ docChanged, viewportChanged, state, startState }: ViewUpdate) {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.marks = build(view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

/** For the keyboard: the swatch or play button on the cursor's line that it has last passed. */
export function buttonByCursor(view: EditorView): HTMLElement | undefined {
  const { head } = view.state.selection.main;
  const { from, to } = view.state.doc.lineAt(head);
  const here = [...view.contentDOM.querySelectorAll<HTMLElement>(".cm-swatch, .cm-play")].filter(
    (each) => view.posAtDOM(each) >= from && view.posAtDOM(each) <= to,
  );
  return here.filter((each) => view.posAtDOM(each) <= head).pop() ?? here[0];
}
