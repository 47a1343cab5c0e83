// The history of a project, from which an earlier version is brought back.
import { h } from "../../shell/elements";
import { dateAndTime, say, words } from "../../shell/phrases";
import { button, toast } from "../../shell/widgets";
import { changesBetween } from "../files";
import { historyOf, type PastVersion } from "../store/history";
import type { Workbench } from "../workbench";

export function versions({ project, side }: Workbench): void {
  const element = h("div", { class: "versions" });

  /** Going back is a change like any other, so nothing is lost by it. */
  function goBack({ at, files }: PastVersion): void {
    const present = project.files;
    project.change(changesBetween(present, files), true);
    toast(say("went-back", { dateAndTime: say(dateAndTime(at)) }), [
      "undo",
      () => project.change(changesBetween(project.files, present), true),
    ]);
  }

  async function list(): Promise<void> {
    await project.stored;
    const earlier = await historyOf(project.id).catch(() => []);
    const rows = earlier.map((version) => {
      const names = version.paths.map((path) => path.split("/").pop()).join(", ");
      const about = h(
        "p",
        {},
        h("b", {}, words(dateAndTime(version.at))),
        words("before-changes", { names }),
      );
      return h(
        "div",
        {},
        about,
        button("go-back", () => goBack(version)),
      );
    });
    const hadFocus = element.contains(document.activeElement);
    element.replaceChildren(h("p", { class: "empty" }, words("history-about")), ...rows);
    if (hadFocus) element.querySelector("button")?.focus();
  }

  project.onChange(() => side.showing === "history" && list());
  side.add({ name: "history", icon: "clock", element, onShow: list });
}
