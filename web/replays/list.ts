// The Replays page of the pause menu.
import { config } from "../page";
import { all, onCommand, one } from "../shell/dom";
import { openPage } from "../shell/status";
import { openReplay } from "./open";
import { type Kept, shelfOf } from "./shelf";

function row(entry: Kept): HTMLElement {
  const language = document.documentElement.lang === "ko" ? "ko" : "en";
  const mode = all("[data-mode-title]").find((each) => each.dataset.modeTitle === entry.mode);
  const when = new Date(entry.at).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const button = document.createElement("button");
  button.append(
    `${mode?.textContent ?? entry.mode} · ${entry[language]}`,
    Object.assign(document.createElement("small"), { textContent: when }),
  );
  button.addEventListener("click", () => openReplay(entry.code));
  return button;
}

export function showReplays(tooLong = false): void {
  const shelf = shelfOf(config.id);
  for (const list of ["best", "recent"] as const) {
    one(`#arcade-${list}`).replaceChildren(...shelf[list].map(row));
  }
  one("#arcade-too-long").hidden = !tooLong;
  openPage("replays");
}

export function startList(): void {
  onCommand("replays", () => showReplays());
}
