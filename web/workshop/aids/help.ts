// Completion and help for the public API.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { h } from "../../shell/elements";
import { say } from "../../shell/phrases";
import { toast } from "../../shell/widgets";
import { siteFile } from "../downloads";
import type { Project } from "../store/project";
import { Api, type Entry, expressionBefore, imports, lastPart, moduleName } from "./api";
import { treeOf } from "./decorations";

const TYPES = {
  class: "class",
  function: "function",
  method: "method",
  field: "property",
  constant: "constant",
};

function card({ name, signature, doc }: Entry): HTMLElement {
  const paragraph = (text: string) =>
    h("p", {}, ...text.split("`").map((part, n) => (n % 2 ? h("code", {}, part) : part)));
  const heading = h("code", {}, h("b", {}, name), signature);
  return h("div", { class: "api", lang: "en" }, heading, ...doc.split("\n\n").map(paragraph));
}

const option = (entry: Entry): Completion => ({
  label: lastPart(entry.name),
  type: TYPES[entry.kind],
  info: () => card(entry),
  boost: 1,
});

/** A completion that also adds the name's import, if the file lacks it. */
function completionWithImport(entry: Entry, state: EditorState): Completion {
  const [whole, { name }] = [moduleName(state), entry];
  if (imports(state, name)) return option(entry);
  if (whole) return { ...option(entry), boost: -1, apply: `${whole}.${name}` };
  const apply = (view: EditorView, _: Completion, from: number, to: number): void => {
    const text = view.state.doc.toString();
    const list = /^from pentarcade import \(?/m.exec(text);
    const top = /^(?:"""[\s\S]*?"""\s*\n)?(?:from __future__.*\n)?/.exec(text)?.[0].length ?? 0;
    const added = list
      ? { from: list.index + list[0].length, insert: `${name}, ` }
      : { from: top, insert: `from pentarcade import ${name}\n` };
    const changes = view.state.changes([added, { from, to, insert: name }]);
    view.dispatch({
      changes,
      selection: { anchor: changes.mapPos(to, 1) },
      userEvent: "input.complete",
    });
  };
  return { ...option(entry), boost: -1, detail: "pentarcade", apply };
}

function complete(api: Api, { state, pos, explicit }: CompletionContext): CompletionResult | null {
  const node = treeOf(state).resolveInner(pos, -1);
  if (/String|Comment|Number/.test(node.name)) return null;
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const from = pos - (/\w*$/.exec(before)?.[0].length ?? 0);
  const offer = (options: Completion[]) => ({ from, options, validFor: /^\w*$/ });
  if (state.sliceDoc(from - 1, from) === ".") {
    const end = state.sliceDoc(0, from - 1).trimEnd().length;
    return offer(api.membersOf(expressionBefore(state, end), state).map(option));
  }
  const exported = api.entries.filter((each) => each.exported);
  if (before.startsWith("from pentarcade import ")) return offer(exported.map(option));
  if ((from === pos && !explicit) || /^\s*(def|class|import|from) [\w.]*$/.test(before))
    return null;
  const list = [node, node.parent].find((each) => each?.name === "ArgList");
  const called =
    list && /[(,]\s*$/.test(state.sliceDoc(list.from, from)) ? api.called(list, state) : undefined;
  const keywords = (called?.keywords ?? []).map((name) => ({
    ...option(api.member(called?.name ?? "", name) ?? (called as Entry)),
    ...{ label: `${name}=`, type: "variable", boost: 2 },
  }));
  return offer([...keywords, ...exported.map((each) => completionWithImport(each, state))]);
}

/** For the name here, or with `inCall` for the call that this is within. */
function helpAt(api: Api, state: EditorState, at: number, inCall = false): Entry | undefined {
  const nodes = ([1, -1] as const).map((side) => treeOf(state).resolveInner(at, side));
  let entry = nodes.map((node) => api.meaning(node, state)).find(Boolean);
  for (let node = nodes[1] ?? null; inCall && node && !entry; node = node.parent)
    if (node.name === "ArgList") entry = api.called(node, state);
  return entry;
}

const tooltip = (entry: Entry, pos: number): Tooltip => ({
  pos,
  above: true,
  create: () => ({ dom: card(entry) }),
});

export function help(project: Project): Extension {
  const sources = () =>
    [...project.files.keys()].map((path) => (path.endsWith(".py") && project.text(path)) || "");
  let loaded: Api | undefined;
  const load = (): Promise<Api | undefined> =>
    loaded
      ? Promise.resolve(loaded)
      : siteFile("api.json").then(
          async (file) => (loaded = new Api(JSON.parse(await file.text()), sources)),
          () => undefined, // editing goes on without help, and the next key tries again
        );

  const pin = StateEffect.define<Tooltip | null>();
  const pinned = StateField.define<Tooltip | null>({
    create: () => null,
    update(last, { effects, docChanged, selection }) {
      const asked = effects.find((each) => each.is(pin));
      return asked ? asked.value : docChanged || selection ? null : last;
    },
    provide: (field) => showTooltip.from(field),
  });
  async function atCursor(view: EditorView, byKey: boolean): Promise<void> {
    const api = await load();
    const { head } = view.state.selection.main;
    const entry = api && helpAt(api, view.state, head, byKey);
    if (entry)
      view.dispatch({
        effects: [
          pin.of(tooltip(entry, head)),
          EditorView.announce.of(`${entry.name}. ${entry.doc}`),
        ],
      });
    else if (byKey) toast(say("no-help"));
  }
  const unpin = (view: EditorView): boolean => {
    const shown = !!view.state.field(pinned);
    if (shown) view.dispatch({ effects: pin.of(null) });
    return shown;
  };

  return [
    autocompletion({ icons: false }),
    pythonLanguage.data.of({
      autocomplete: (context: CompletionContext) =>
        load().then((api) => (api ? complete(api, context) : null)),
    }),
    hoverTooltip(async (view, at) => {
      const api = await load();
      const [entry, word] = [api && helpAt(api, view.state, at), view.state.wordAt(at)];
      return entry && word ? { ...tooltip(entry, word.from), end: word.to } : null;
    }),
    pinned,
    keymap.of([
      { key: "Mod-i", run: (view) => !!atCursor(view, true) },
      { key: "Escape", run: unpin },
    ]),
    // A finger cannot hover, so a tap shows it.
    EditorView.domEventObservers({
      click: (event, view) => {
        if ((event as PointerEvent).pointerType === "touch")
          setTimeout(() => atCursor(view, false), 100);
      },
    }),
  ];
}
