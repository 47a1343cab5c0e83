// The code editor. Each text file keeps its own cursor, scroll and undo history.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { css } from "@codemirror/lang-css";
import { html } from "@codemirror/lang-html";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import {
  Annotation,
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { say } from "../../shell/phrases";
import { toast } from "../../shell/widgets";
import { config } from "../config";
import type { Changes } from "../files";
import type { Problem } from "../protocol";
import type { Project } from "../store/project";
import { difference } from "../text";
import { theme } from "./theme";

const LANGUAGES: Record<string, () => Extension> = { py: python, html, css };
const SEVERITIES = { error: "error", mistake: "warning", note: "info" } as const;
const fromProject = Annotation.define<true>();

/** CodeMirror's own words are the phrases whose names begin with "cm-". */
const ownWords = (): Record<string, string> =>
  Object.fromEntries(
    Object.entries(config.phrases)
      .filter(([name]) => name.startsWith("cm-"))
      .map(([, both]) => [both[0], say(both)]),
  );

export class CodeEditor {
  readonly view = new EditorView();
  /** The file that shows, or "" before the first. */
  path = "";
  /** For each file as it is first opened. Add to it before then. */
  readonly extensions: ((path: string) => Extension)[] = [];
  private readonly others = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  private problems: Problem[] = [];

  /** `onTyped` is told whether the change came from keys, and so is likely to be unfinished. */
  constructor(
    private readonly project: Project,
    private readonly onTyped: (typing: boolean) => void,
  ) {
    project.onChange((changes) => this.follow(changes));
  }

  /** With a line, it is put in the middle, and `from` and `to` select within it. */
  show(path: string, line?: number, from?: number, to = from): void {
    const { view } = this;
    if (path !== this.path) {
      if (this.project.files.has(this.path))
        this.others.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
      const kept = this.others.get(path);
      this.others.delete(path);
      this.path = path;
      view.setState(kept?.state ?? this.newState(path));
      view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0) });
      this.mark(this.problems);
    }
    if (!line) return;
    const { from: start, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const place = (column = text.search(/\S|$/)): number => start + Math.min(column, text.length);
    const selection = { anchor: place(from), head: place(to) };
    view.dispatch({ selection, effects: EditorView.scrollIntoView(start, { y: "center" }) });
  }

  mark(problems: Problem[]): void {
    this.problems = problems;
    const { state } = this.view;
    const here = problems.filter(({ file, line }) => file === this.path && line > 0);
    const diagnostics = here.map(({ line, level, text: message }): Diagnostic => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      return { from: from + text.search(/\S|$/), to, severity: SEVERITIES[level], message };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  undo = (): boolean => undo(this.view);
  redo = (): boolean => redo(this.view);

  private newState(path: string): EditorState {
    const keys = [
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ];
    return EditorState.create({
      doc: this.project.text(path) ?? "",
      extensions: [
        this.extensions.map((make) => make(path)),
        [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), theme],
        [
          history(),
          drawSelection(),
          highlightSpecialChars(),
          highlightSelectionMatches(),
          search({ top: true }),
        ],
        [indentOnInput(), bracketMatching(), closeBrackets()],
        indentUnit.of(path.endsWith(".py") ? "    " : "  "),
        LANGUAGES[path.split(".").pop() ?? ""]?.() ?? [],
        keymap.of(keys.filter(({ key }) => key !== "Mod-Enter")),
        EditorState.phrases.of(ownWords()),
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": path,
          "aria-describedby": "keys-hint",
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.every((each) => each.annotation(fromProject))) return;
          this.onTyped(
            transactions.some((each) => each.isUserEvent("input") || each.isUserEvent("delete")),
          );
          try {
            this.project.change(new Map([[path, state.doc.toString()]]));
          } catch (error) {
            toast((error as Error).message);
            queueMicrotask(() => this.follow(new Map([[path, this.project.text(path) ?? ""]])));
          }
        }),
      ],
    });
  }

  /** Applies changes made outside the editor. They can be undone here, like typing. */
  private follow(changes: Changes): void {
    for (const [path, content] of changes) {
      const kept = this.others.get(path);
      const state = path === this.path ? this.view.state : kept?.state;
      if (typeof content !== "string") {
        this.others.delete(path);
        if (path === this.path) this.path = "";
      } else if (state && state.doc.toString() !== content) {
        const annotations = [fromProject.of(true), isolateHistory.of("full")];
        const edit: TransactionSpec = {
          changes: difference(state.doc.toString(), content),
          annotations,
        };
        if (kept) kept.state = state.update(edit).state;
        else this.view.dispatch(edit);
      }
    }
  }
}
