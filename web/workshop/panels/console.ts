// The Console panel, which shows what the game prints.
import { h } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import type { Workbench } from "../workbench";

const MOST_LINES = 500;

export function consolePanel({ runner, dock }: Workbench): void {
  const lines = h("pre", { role: "log", "aria-live": "off" });
  const about = h("p", { class: "empty" }, words("console-about"));
  const clear = button("clear", () => lines.replaceChildren());
  const element = h("div", { class: "console", tabindex: 0 }, lines, about, clear);
  let unseen = 0;
  const onShow = (): void => {
    dock.count("console", (unseen = 0));
    element.scrollTop = element.scrollHeight;
  };
  runner.on("print", ([, printed]) => {
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 24;
    const first = !lines.hasChildNodes();
    lines.append(...printed.map((line) => `${line}\n`));
    while (lines.childNodes.length > MOST_LINES) lines.firstChild?.remove();
    if (first && !runner.problems.length) dock.show("console");
    if (dock.showing !== "console")
      dock.count("console", (unseen = Math.min(MOST_LINES, unseen + printed.length)));
    else if (atEnd) onShow();
  });
  dock.add({ name: "console", icon: "console", element, onShow });
}
