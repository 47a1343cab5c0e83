// Finds text in all of a project's files.
import { h } from "../../shell/elements";
import { label, words } from "../../shell/phrases";
import { escapeRegExp } from "../text";
import type { Workbench } from "../workbench";

const MOST_HITS = 200;
const BEFORE = 12; // characters that show before a hit

export function search(bench: Workbench): void {
  const hits = h("div", { class: "hits" });
  const total = h("p", { role: "status", class: "empty" });
  const onkeydown = ({ key }: KeyboardEvent) =>
    key === "Enter" && hits.querySelector("button")?.focus();
  const field = label(
    h("input", {
      type: "search",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: find,
      onkeydown,
    }),
    "search-all",
  );

  function find(): void {
    const wanted = new RegExp(escapeRegExp(field.value), "i");
    const rows: HTMLElement[] = [];
    let count = 0;
    for (const path of field.value ? [...bench.project.files.keys()].sort() : []) {
      const before = count;
      for (const [n, line] of (bench.project.text(path) ?? "").split("\n").entries()) {
        const from = line.search(wanted);
        if (from < 0 || ++count > MOST_HITS) continue;
        if (count === before + 1) rows.push(h("h3", {}, path.replace(/^game\//, "")));
        const to = from + field.value.length;
        const around = [
          line.slice(Math.max(0, from - BEFORE), from).trimStart(),
          h("mark", {}, line.slice(from, to)),
          line.slice(to, to + 60),
        ];
        const onclick = () => bench.open(path, n + 1, from, to);
        rows.push(
          h("button", { type: "button", onclick }, h("small", {}, String(n + 1)), ...around),
        );
      }
    }
    total.replaceChildren(field.value ? words("hits", { count }) : words("search-all"));
    hits.replaceChildren(...rows);
  }

  bench.project.onChange(() => bench.side.showing === "search" && find());
  const onShow = (): void => {
    find();
    field.focus();
  };
  bench.side.add({
    name: "search",
    icon: "search",
    element: h("div", {}, field, total, hits),
    onShow,
  });
  addEventListener("keydown", (event) => {
    if (!((event.ctrlKey || event.metaKey) && event.shiftKey && event.code === "KeyF")) return;
    event.preventDefault();
    bench.showPane("files");
    bench.side.show("search");
  });
}
