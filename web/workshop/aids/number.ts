// Numbers in code: dragged sideways, stepped with keys, or stepped with buttons under a finger.
import { isolateHistory } from "@codemirror/commands";
import { type EditorState, type Extension, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { h, icon } from "../../shell/elements";
import { say } from "../../shell/phrases";
import { iconButton } from "../../shell/widgets";
import { decorate, type Node, treeOf } from "./decorations";
import { isPlainNumber, pixelsPerStep, stepped } from "./steps";

const SLACK = 5; // pixels that a click may stray

interface Found {
  from: number;
  text: string;
}

/** With its minus sign, and without a CSS unit. */
function numberIn(node: Node, state: EditorState): Found | undefined {
  if (node.name !== "Number" && node.name !== "NumberLiteral") return;
  const before = node.from - 1;
  const signed =
    node.parent?.name === "UnaryExpression" && state.sliceDoc(before, node.from) === "-";
  const from = signed ? before : node.from;
  const text = state.sliceDoc(from, node.getChild("Unit")?.from ?? node.to);
  return isPlainNumber(text) ? { from, text } : undefined;
}

function numberAt(state: EditorState, at = state.selection.main.head): Found | undefined {
  const tree = treeOf(state);
  const afterSign = at + Number(state.sliceDoc(at, at + 1) === "-");
  return (
    numberIn(tree.resolveInner(at, -1), state) ?? numberIn(tree.resolveInner(afterSign, 1), state)
  );
}

/** Changes that share a `time` are undone together. */
function replaceNumber(
  view: EditorView,
  { from, text }: Found,
  insert: string,
  time: number,
  first: boolean,
): void {
  view.dispatch({
    changes: { from, to: from + text.length, insert },
    selection: { anchor: from + insert.length },
    annotations: [Transaction.time.of(time), ...(first ? [isolateHistory.of("before")] : [])],
  });
}

const step = (steps: number) => (view: EditorView) => {
  const found = numberAt(view.state);
  if (found) replaceNumber(view, found, stepped(found.text, steps), Date.now(), false);
  return !!found;
};

/** Follows a pointer that has gone down. `onClick` is for one that comes up where it was. */
function drag(view: EditorView, down: PointerEvent, found: Found, onClick = (): void => {}): void {
  const [listening, time] = [new AbortController(), Date.now()];
  let [text, dragged, changed] = [found.text, false, false];
  const move = ({ clientX, pointerId }: PointerEvent): void => {
    if (pointerId !== down.pointerId || !(dragged || Math.abs(clientX - down.clientX) > SLACK))
      return;
    dragged = true;
    view.dom.setPointerCapture(pointerId); // the number's own element is replaced as it changes
    const next = stepped(
      found.text,
      Math.round((clientX - down.clientX) / pixelsPerStep(found.text)),
    );
    const intact = view.state.sliceDoc(found.from, found.from + text.length) === text;
    if (next === text || !intact) return;
    replaceNumber(view, { from: found.from, text }, next, time, !changed);
    [text, changed] = [next, true];
  };
  const end = ({ type, pointerId }: PointerEvent): void => {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (type === "pointerup" && !dragged) onClick();
  };
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}

const dragging = EditorView.domEventHandlers({
  pointerdown(event, view) {
    const mark = (event.target as Element).closest(".cm-number");
    const found =
      mark && !event.button && !event.shiftKey && numberAt(view.state, view.posAtDOM(mark));
    if (!found) return false;
    // A click selects it, ready to be typed over. A tap brings the buttons, and no keyboard.
    drag(view, event, found, () => {
      view.dispatch({ selection: { anchor: found.from, head: found.from + found.text.length } });
    });
    if (event.pointerType === "mouse") view.focus();
    return true;
  },
  click: (event) => !!(event.target as Element).closest(".cm-number"),
});

function buttons(view: EditorView) {
  const onpointerdown = (event: PointerEvent): void => {
    const found = numberAt(view.state);
    event.preventDefault();
    if (found && !(event.target as Element).closest("button")) drag(view, event, found);
  };
  const dom = h(
    "div",
    { class: "stepper", onpointerdown },
    iconButton("M5 12h14", "smaller", () => step(-1)(view)),
    h("span", {}, icon("M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18")),
    iconButton("plus", "larger", () => step(1)(view)),
  );
  return { dom, offset: { x: -60, y: 4 } };
}

function stepperFor(state: EditorState): Tooltip | null {
  const found = matchMedia("(pointer: coarse)").matches && numberAt(state);
  return found ? { pos: found.from, create: buttons } : null;
}

const stepper = StateField.define<Tooltip | null>({
  create: () => null,
  update: (last, { state, docChanged, selection }) =>
    docChanged || selection ? stepperFor(state) : last,
  provide: (field) => showTooltip.from(field),
});

export const numbers: Extension = [
  decorate((node, state) => {
    const found = numberIn(node, state);
    const mark = { class: "cm-number", attributes: { title: say("drag-number") } };
    return found ? [Decoration.mark(mark).range(found.from, found.from + found.text.length)] : [];
  }),
  dragging,
  stepper,
  keymap.of([
    { key: "Mod-ArrowUp", run: step(1), shift: step(10) },
    { key: "Mod-ArrowDown", run: step(-1), shift: step(-10) },
  ]),
];
