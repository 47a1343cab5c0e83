// What the code editor offers beyond typing: numbers to drag, swatches, sounds and the API's help.
import { keymap } from "@codemirror/view";
import { buttonByCursor } from "../aids/decorations";
import { help } from "../aids/help";
import { numbers } from "../aids/number";
import { playButtons, stopPlaying } from "../aids/play-buttons";
import { swatches } from "../aids/swatch";
import type { Workbench } from "../workbench";

const pressByKey = keymap.of([
  {
    key: "Mod-.",
    run(view) {
      const button = buttonByCursor(view);
      if (button instanceof HTMLInputElement) button.focus();
      button?.click();
      return !!button;
    },
  },
]);

export function aids(bench: Workbench): void {
  const forPython = [playButtons(bench), help(bench.project)];
  bench.editor.extensions.push((path) => [
    numbers,
    swatches,
    pressByKey,
    path.endsWith(".py") ? forPython : [],
  ]);
  bench.onOpen(stopPlaying);
}
