// The default page's HUD: every number and string in `Screen.hud`, under its own name.
import { all } from "../shell/dom";

const NO_FIGURE = /^(headline|state|mode|outcome|record|new_record|page|arcade_.*)$/;

let lists: HTMLElement[] | undefined;

function row(list: HTMLElement, name: string): HTMLElement {
  const found = all("div", list).find((each) => each.dataset.figure === name);
  if (found) return found;
  const made = list.appendChild(document.createElement("div"));
  made.dataset.figure = name;
  made.appendChild(document.createElement("dt")).textContent = name.replaceAll("_", " ");
  made.appendChild(document.createElement("dd"));
  return made;
}

export function showFigures(changes: Record<string, unknown>): void {
  lists ??= all("[data-arcade-figures]");
  for (const list of lists) {
    for (const [name, value] of Object.entries(changes)) {
      if (NO_FIGURE.test(name)) continue;
      const shown = typeof value === "number" ? String(Number(value.toFixed(2))) : value;
      const element = row(list, name);
      if (shown && typeof shown === "string") element.lastElementChild?.replaceChildren(shown);
      else element.remove();
    }
  }
}
