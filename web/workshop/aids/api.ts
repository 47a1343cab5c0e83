// The public API, and which of its names a place in the code means. It reads code and runs none.
import type { EditorState } from "@codemirror/state";
import { type Node, treeOf } from "./decorations";

/** As site/workshop/reference.py writes it. */
export interface Entry {
  /** Such as "Frame.sprite". */
  name: string;
  kind: "class" | "function" | "method" | "field" | "constant";
  signature: string;
  doc: string;
  /** Whether `pentarcade` itself has the name. */
  exported: boolean;
  /** The names that a call takes. */
  keywords: string[];
  /** A class's base class, a field's type, or a call's return type. */
  type: string;
}

const DEEPEST = 8;
export const lastPart = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

export class Api {
  private readonly byName: Map<string, Entry>;

  /** `sources` gives the project's Python, where its own classes are. */
  constructor(
    readonly entries: Entry[],
    private readonly sources: () => string[],
  ) {
    this.byName = new Map(entries.map((each) => [each.name, each]));
  }

  /** What can follow a dot after `node`. */
  membersOf(node: Node, state: EditorState): Entry[] {
    if (state.sliceDoc(node.from, node.to) === moduleName(state))
      return this.entries.filter((e) => e.exported);
    const found = new Map<string, Entry>();
    for (const owner of this.lineage(this.classOf(node, state)).reverse())
      for (const each of this.entries)
        if (each.name.startsWith(`${owner}.`)) found.set(lastPart(each.name), each);
    return [...found.values()];
  }

  /** What a name means, in `a.name`, `name(...)`, `f(name=...)` or `def name`. */
  meaning(node: Node | null, state: EditorState): Entry | undefined {
    if (node?.name === "MemberExpression") return this.meaning(node.lastChild, state);
    if (node?.name !== "PropertyName" && node?.name !== "VariableName") return;
    const [name, { parent }] = [state.sliceDoc(node.from, node.to), node];
    if (node.name === "PropertyName")
      return parent?.firstChild
        ? this.membersOf(parent.firstChild, state).find((e) => lastPart(e.name) === name)
        : undefined;
    if (parent?.name === "FunctionDefinition") return this.member(classAround(node, state), name);
    if (parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp") {
      const called = this.called(parent, state);
      return this.member(called?.name ?? "", name) ?? called;
    }
    return imports(state, name) ? this.byName.get(name) : undefined;
  }

  called(list: Node, state: EditorState): Entry | undefined {
    return list.parent?.name === "CallExpression"
      ? this.meaning(list.parent.firstChild, state)
      : undefined;
  }

  member(owner: string, name: string): Entry | undefined {
    return this.lineage(owner)
      .map((each) => this.byName.get(`${each}.${name}`))
      .find(Boolean);
  }

  /** A class, from the API or the project, and its base classes. */
  private lineage(name: string): string[] {
    const found: string[] = [];
    for (let next = name; /^\w+$/.test(next) && found.length < DEEPEST; ) {
      found.push(next);
      const heading = new RegExp(`^class ${next}\\(([\\w.]+)`, "m");
      next =
        this.byName.get(next)?.type ??
        lastPart(
          this.sources()
            .map((text) => heading.exec(text)?.[1])
            .find(Boolean) ?? "",
        );
    }
    return found;
  }

  private classOf(node: Node, state: EditorState): string {
    if (node.name === "ParenthesizedExpression" && node.firstChild?.nextSibling)
      return this.classOf(node.firstChild.nextSibling, state);
    const named = node.name === "CallExpression" ? node.firstChild : node;
    const entry = this.meaning(named, state);
    if (entry?.kind === "class") return entry.name;
    if (entry?.type) return entry.type;
    const name = lastPart(state.sliceDoc(node.from, node.to));
    if (name === "self") return classAround(node, state);
    if (!/^\w+$/.test(name)) return "";
    // The nearest `name: Class` or `name = Class(` above, or else a name such as `frame` or `rng`.
    const told = new RegExp(`\\b${name}(?::| =) (?:${moduleName(state)}\\.)?([A-Z][a-z]\\w*)`, "g");
    const stated = [...state.sliceDoc(0, node.from).matchAll(told)].pop()?.[1];
    return stated ?? name.charAt(0).toUpperCase() + name.slice(1);
  }
}

function classAround(node: Node, state: EditorState): string {
  let around: Node | null = node;
  while (around && around.name !== "ClassDefinition") around = around.parent;
  const name = around?.getChild("VariableName");
  return name ? state.sliceDoc(name.from, name.to) : "";
}

/** What this file calls `pentarcade`, if it imports it whole. */
export function moduleName(state: EditorState): string | undefined {
  const found = /^import (pentarcade)(?: as (\w+))?\s*(#.*)?$/m.exec(state.doc.toString());
  return found?.[2] ?? found?.[1];
}

export function imports(state: EditorState, name: string): boolean {
  const lists = state.doc.toString().matchAll(/^from pentarcade import (\([^)]*|.*)/gm);
  return [...lists].some(([, list]) =>
    list?.split(/[\s(,]+/).some((each) => each === name || each === "*"),
  );
}

/** The expression that ends here, such as `self.effects` before a dot. */
export function expressionBefore(state: EditorState, end: number): Node {
  let node = treeOf(state).resolveInner(end, -1);
  const parts = /^(ArgList|(Member|Call|Parenthesized)Expression)$/;
  while (node.parent?.to === end && parts.test(node.parent.name)) node = node.parent;
  return node;
}
