// The Problems panel, which lists errors and warnings and marks their lines in the editor.
import { one } from "../../shell/dom";
import { h, icon } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import type { Files } from "../files";
import { problemRow } from "../problem-row";
import type { Problem } from "../protocol";
import type { Workbench } from "../workbench";

/**
 * The host's errors have no line number, so this finds the first line with the name that they
 * quote.
 */
function withGuessedLine(problem: Problem, files: Files): Problem {
  const named = problem.file ? undefined : /"[^"]+"/.exec(problem.text)?.[0];
  for (const [file, content] of named ? files : []) {
    const at = typeof content === "string" ? content.indexOf(named ?? "") : -1;
    if (at >= 0) return { ...problem, file, line: String(content).slice(0, at).split("\n").length };
  }
  return problem;
}

export function problems(bench: Workbench): void {
  const { runner, dock, project } = bench;
  const element = h("div", { class: "problems", "aria-live": "polite", tabindex: 0 });
  const open = (file: string, line: number): void => bench.open(file, line);
  const run = button("run", () => runner.run(), "play", "primary");
  let shown = "";
  runner.onProblems(() => {
    const found = runner.problems.map((each) => withGuessedLine(each, project.files));
    const [first] = found.filter(({ level }) => level === "error");
    const now = JSON.stringify([found, runner.stopped]);
    if (now === shown) return;
    shown = now;
    bench.editor.mark(found);
    const none = h("p", { class: "empty fine" }, icon("check"), words("no-problems"));
    element.replaceChildren(
      ...(found.length ? found.map((each) => problemRow(each, open)) : [none]),
    );
    dock.count("problems", found.length);
    if (first) dock.show("problems");
    one("#veil").replaceChildren(
      ...(runner.stopped ? [h("p", {}, words("not-running")), run] : []),
    );
    // Where the list is out of sight, as on a phone.
    const goThere = () => (first?.file ? open(first.file, first.line) : bench.showPane("game"));
    one("#first-error").replaceChildren(
      ...(first
        ? [h("button", { type: "button", onclick: goThere }, icon("warning"), first.text)]
        : []),
    );
  });
  dock.add({ name: "problems", icon: "warning", element });
}
