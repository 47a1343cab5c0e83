// One error or warning as an element, with links to its lines.
import { h, icon } from "../shell/elements";
import { words } from "../shell/phrases";
import { config } from "./config";
import type { Problem } from "./protocol";

export function problemRow(
  problem: Problem,
  open?: (file: string, line: number) => void,
): HTMLElement {
  const { file, line, level, kind, text, calls } = problem;
  const link = (path: string, at: number, phrase: string, name = "") =>
    h(
      open ? "button" : "span",
      { class: "place", onclick: () => open?.(path, at) },
      words(phrase, { file: path, line: at, name }),
    );
  return h(
    "div",
    { "data-problem": level, "data-file": file, "data-line": line },
    icon(level === "note" ? "info" : "warning"),
    file && link(file, line, "place"),
    h("p", {}, text),
    Object.hasOwn(config.phrases, `hint-${kind}`) &&
      h("p", { class: "hint" }, words(`hint-${kind}`)),
    ...calls.slice(1).map(([path, at, name]) => link(path, at, "called-from", name)),
  );
}
