// The list of files, in which they are added, renamed and deleted.
import { one } from "../../shell/dom";
import { h, icon } from "../../shell/elements";
import { label, Refused, say, words } from "../../shell/phrases";
import { button, dialog, iconButton, toast } from "../../shell/widgets";
import { type Changes, isText, LONGEST_PATH, same } from "../files";
import type { Workbench } from "../workbench";

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** `use` may throw `Refused`, and then the question stays open. */
function askForPath(title: string, suggested: string, use: (path: string) => void): void {
  const field = label(
    h("input", {
      value: suggested,
      maxlength: LONGEST_PATH,
      autocapitalize: "off",
      spellcheck: "false",
    }),
    "path",
  );
  const refusal = h("p", { role: "alert", class: "refusal" });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    try {
      use(field.value.trim().normalize().replaceAll("\\", "/"));
      box.close();
    } catch (error) {
      refusal.textContent = (error as Error).message;
    }
  };
  const done = h("button", { class: "button primary" }, words("done"));
  const box = dialog(
    title,
    h("form", { onsubmit }, field, refusal, h("div", { class: "choices" }, done)),
  );
  field.setSelectionRange(folderOf(suggested).length, suggested.search(/\.\w+$|$/));
}

export function files(bench: Workbench): void {
  const { project, base } = bench;
  const tree = h("div", { class: "tree" });
  const opened = new Set<string>(["game/"]);

  const put = (path: string, changes: Changes): void => {
    if (project.files.has(path)) throw new Refused("path-taken", { path });
    project.change(changes, true);
    bench.open(path);
  };
  const add = (): void =>
    askForPath("new-file", `${folderOf(bench.path) || "game/"}new.py`, (given) => {
      const path = /\.\w+$|\/$|^$/.test(given) ? given : `${given}.py`;
      if (/\.\w+$/.test(path) && !isText(path)) throw new Refused("not-a-text-name", { path });
      put(path, new Map([[path, ""]]));
    });
  const rename = (old: string): void =>
    askForPath("rename", old, (path) => {
      if (path !== old)
        put(
          path,
          new Map([
            [old, null],
            [path, project.files.get(old) ?? ""],
          ]),
        );
    });
  const remove = (path: string): void => {
    const content = project.files.get(path);
    if (content === undefined) return;
    project.change(new Map([[path, null]]), true);
    toast(say("deleted", { name: path }), [
      "undo",
      () => project.files.has(path) || put(path, new Map([[path, content]])),
    ]);
  };

  function branch(folder: string, paths: string[]): HTMLElement[] {
    const names = [
      ...new Set(paths.map((path) => /^[^/]*\/?/.exec(path.slice(folder.length))?.[0] ?? "")),
    ];
    names.sort(
      (a, b) => Number(b.endsWith("/")) - Number(a.endsWith("/")) || a.localeCompare(b, "en"),
    );
    return names.map((name) => {
      const path = folder + name;
      if (name.endsWith("/")) {
        const ontoggle = () => (details.open ? opened.add(path) : opened.delete(path));
        const inside = branch(
          path,
          paths.filter((each) => each.startsWith(path)),
        );
        const summary = h("summary", {}, icon("chevron"), name.slice(0, -1));
        const details: HTMLDetailsElement = h(
          "details",
          { open: opened.has(path), ontoggle },
          summary,
          ...inside,
        );
        return details;
      }
      const attributes = {
        type: "button",
        "data-file": path,
        "data-kind": name.split(".").pop() ?? "",
      };
      return h("button", { ...attributes, onclick: () => bench.open(path) }, h("span", {}, name));
    });
  }

  let listed = "";
  function show(): void {
    const paths = [...project.files.keys()];
    if (listed !== paths.join("\n")) tree.replaceChildren(...branch("", paths));
    listed = paths.join("\n");
    const faulty = new Set(
      bench.runner.problems.filter((p) => p.level !== "note").map((p) => p.file),
    );
    for (const row of tree.querySelectorAll<HTMLElement>("[data-file]")) {
      const path = row.dataset.file ?? "";
      row.ariaCurrent = String(path === bench.path);
      row.classList.toggle("faulty", faulty.has(path));
      const [was, is] = [base?.get(path), project.files.get(path)];
      row.classList.toggle("changed", !!base && was !== is && !same(unkeyed(was), unkeyed(is)));
    }
  }

  function reveal(): void {
    show();
    const row = tree.querySelector("[aria-current=true]");
    for (
      let above = row?.closest("details");
      above;
      above = above.parentElement?.closest("details")
    )
      above.open = true;
    row?.scrollIntoView({ block: "nearest" });
  }

  project.onChange(show);
  bench.runner.onProblems(show);
  bench.onOpen(reveal);
  one("#file-tools").append(
    iconButton("pencil", "rename", () => rename(bench.path)),
    iconButton("bin", "delete-file", () => remove(bench.path)),
  );
  const adding = h("div", { id: "file-adders", class: "choices" }, button("new-file", add, "plus"));
  bench.side.add({ name: "files", icon: "file", element: h("div", {}, tree, adding) });
}

/** Every copy has a `save_key` of its own, which is no change of the author's. */
const unkeyed = <T>(content: T): T | string =>
  typeof content === "string" ? content.replace(/save_key="[^"]*"/, "") : content;
