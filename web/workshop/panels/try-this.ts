// "Try this": three suggested changes. Each goes to its line, and can be applied with a button.
import { one } from "../../shell/dom";
import { h } from "../../shell/elements";
import { label, say, words } from "../../shell/phrases";
import { button, iconButton, toast } from "../../shell/widgets";
import { locate } from "../aids/suggestions";
import type { Suggestion } from "../config";
import type { Workbench } from "../workbench";

export function tryThis(bench: Workbench): void {
  const { project } = bench;
  const all = bench.start?.tries ?? [];
  const place = (each: Suggestion) => locate(each, project.text(each.file) ?? "");
  if (!all.some(place)) return;
  let chosen = all.find((each) => !place(each)?.done) ?? (all[0] as Suggestion);

  function goTo(each: Suggestion): void {
    chosen = each;
    show();
    const [found, text] = [place(each), project.text(each.file) ?? ""];
    if (!found) return void toast(say("try-gone"));
    const last = /-?[\d.]+(?=\W*$)|#\w+/.exec(each.add ? "" : text.slice(found.from, found.to));
    const from = found.from + (last?.index ?? 0);
    const lines = text.slice(0, from).split("\n");
    const column = lines.at(-1)?.length ?? 0;
    bench.open(each.file, lines.length, column, column + (last?.[0].length ?? 0));
    if (matchMedia("(pointer: coarse)").matches) bench.editor.view.contentDOM.blur(); // no keyboard
  }

  function make(): void {
    const [found, text] = [place(chosen), project.text(chosen.file) ?? ""];
    if (found && !found.done) {
      goTo(chosen); // so that the editor has the file, and can undo this
      const made = chosen.new ?? (chosen.add ?? "") + text.slice(found.from, found.to);
      project.change(
        new Map([[chosen.file, text.slice(0, found.from) + made + text.slice(found.to)]]),
      );
    }
    goTo(chosen);
  }

  const steps = all.map((each, n) =>
    label(
      h("button", { type: "button", class: "step", onclick: () => goTo(each) }, String(n + 1)),
      "try-number",
      { number: n + 1 },
    ),
  );
  const sentence = h("button", { type: "button", class: "sentence", onclick: () => goTo(chosen) });
  const doIt = button("try-it", make);
  const next = button("try-next", () => goTo(all.find((each) => !place(each)?.done) ?? chosen));
  const close = iconButton("close", "close", () => {
    strip.remove();
    bench.editor.view.focus();
  });
  const strip = label(
    h(
      "section",
      { id: "tries" },
      h("b", {}, words("try-this")),
      ...steps,
      sentence,
      doIt,
      next,
      close,
    ),
    "try-this",
  );

  function show(): void {
    const done = all.map((each) => !!place(each)?.done);
    for (const [n, step] of steps.entries()) {
      step.ariaCurrent = String(all[n] === chosen);
      step.classList.toggle("made", done[n]);
    }
    sentence.replaceChildren(words(chosen.say));
    doIt.hidden = !!done[all.indexOf(chosen)];
    next.hidden = !doIt.hidden || done.every(Boolean);
  }

  project.onChange(show);
  show();
  one("#sheet").before(strip);
}
