// The project's name, whether it is saved, and the buttons and keys that belong to no panel.
import { onCommand, one } from "../../shell/dom";
import { icon } from "../../shell/elements";
import { words } from "../../shell/phrases";
import { button } from "../../shell/widgets";
import { LONGEST_NAME } from "../files";
import { passOnSharing, shareProject } from "../share";
import type { Pane, Workbench } from "../workbench";
import { downloadProject } from "../zips/save";

export function header(bench: Workbench): void {
  const { project, editor, runner } = bench;
  const name = Object.assign(one<HTMLInputElement>("#name"), { maxLength: LONGEST_NAME });
  const showName = (): void => {
    document.title = project.name;
    if (document.activeElement !== name) name.value = project.name;
  };
  name.oninput = () => name.value.trim() && project.rename(name.value.trim());
  name.onblur = showName;
  name.onkeydown = ({ key }) => void (key === "Enter" && name.blur());
  project.onChange(showName);
  showName();

  project.onSaveStatus(() => {
    const failed = project.saveStatus === "blocked" || project.saveStatus === "full";
    const [status, warning] = [one("#keeping"), one("#warning")];
    status.dataset.keeping = failed ? "failed" : project.saveStatus;
    status.replaceChildren(
      icon(failed ? "warning" : "check"),
      words(failed ? "not-saved" : "saved"),
    );
    if (warning.dataset.about === project.saveStatus) return;
    warning.dataset.about = project.saveStatus;
    const download = button("download", () => downloadProject(project), "download", "primary");
    warning.replaceChildren(...(failed ? [words(`storage-${project.saveStatus}`), download] : []));
  });

  const toCode = (): void => {
    bench.showPane("code");
    document.body.removeAttribute("data-wide");
    editor.view.focus();
  };
  onCommand("share", () => shareProject(project, true));
  onCommand("undo", editor.undo);
  onCommand("redo", editor.redo);
  onCommand("pane", (pane) => bench.showPane(pane as Pane));
  onCommand(
    "wide",
    () =>
      (one("[data-host=wide]").ariaPressed = String(document.body.toggleAttribute("data-wide"))),
  );
  onCommand("restart", () => runner.restart());
  passOnSharing(runner, () => project);
  runner.on("leave", toCode);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    if (event.key === "Enter") bench.focusGame();
    else if (event.code !== "KeyS") return; // it is saved already, and the browser would save the page
    event.preventDefault();
  });
}
