// The Replays page of the pause menu.
import { config } from "../page";
import { followPasted } from "../share/paste";
import { all, onCommand, one, pageLanguage } from "../shell/dom";
import { openPage } from "../shell/status";
import { openReplay } from "./open";
import { type SavedReplay, savedReplays } from "./saved";

function row(entry: SavedReplay): HTMLElement {
  const language = pageLanguage();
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

function showReplays(): void {
  const replays = savedReplays(config.id);
  for (const list of ["best", "recent"] as const) {
    one(`#arcade-${list}`).replaceChildren(...replays[list].map(row));
  }
  openPage("replays");
}

export function startList(): void {
  onCommand("replays", showReplays);
  const field = one<HTMLInputElement>("#arcade-paste input");
  one("#arcade-paste").addEventListener("submit", () => {
    if (!followPasted(field.value, false)) openReplay(field.value); // which says what is wrong
    field.value = "";
  });
}
