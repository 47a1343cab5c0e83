// `window.arcade`, which `?debug` offers to scripts and tests.
import { canvas } from "./page";
import type { Point } from "./protocol";
import type { Runtime } from "./python/runtime";
import { all, visible } from "./shell/dom";
import { fail } from "./shell/status";

/** `refresh` runs a frame in which no time passes: it delivers inputs and updates the page. */
export function offerDebug(debug: Runtime["debug"], refresh: () => void): void {
  const ask = (question: string, argument?: string | number): unknown => {
    refresh();
    return JSON.parse(debug(question, argument));
  };
  const arcade = {
    tick: () => ask("tick"),
    seat: () => ask("seat"),
    replay: () => ask("replay"),
    state: () => ask("state"),
    digest: () => ask("digest"),
    advance(ticks: number) {
      if (!Number.isInteger(ticks)) throw new TypeError("advance takes a whole number of ticks");
      try {
        ask("advance", ticks);
      } catch (error) {
        fail("crash", error);
        throw error;
      }
      return ask("tick");
    },
    locate(name: string) {
      const point = ask("locate", name) as Point | null;
      const { x, y } = canvas.getBoundingClientRect();
      if (point) return { x: x + point[0], y: y + point[1] };
      const element = all("[data-locate]").find((e) => e.dataset.locate === name && visible(e));
      if (!element) throw new Error(`Nothing on this screen is called "${name}".`);
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
  };
  Object.assign(window, { arcade });
}
