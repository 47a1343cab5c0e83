// Shows the chosen mode while Python loads. After that the page's bindings do.
import { all } from "./dom";

export function showEarlyMode(mode: string | undefined): void {
  if (mode === undefined) return;
  for (const button of all(".arcade-modes button")) {
    button.ariaPressed = String(button.dataset.value === mode);
  }
  for (const about of all(".arcade-abouts p")) {
    about.classList.toggle("chosen", about.dataset.class === `chosen:mode=${mode}`);
  }
}
