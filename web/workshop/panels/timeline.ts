// Goes back to any moment of the match, and holds it there or lets it play on.
import { one } from "../../shell/dom";
import { icon } from "../../shell/elements";
import { label } from "../../shell/phrases";
import type { Timeline } from "../protocol";
import type { Workbench } from "../workbench";

const clock = (ticks: number): string =>
  `${Math.floor(ticks / 3600)}:${((ticks % 3600) / 60).toFixed(1).padStart(4, "0").replace("60.0", "59.9")}`;

export function timeline(bench: Workbench): void {
  const { runner } = bench;
  const [slider, toggle] = [one<HTMLInputElement>("#moment"), one<HTMLButtonElement>("#toggle")];
  let now: Timeline | null = null;
  let seeking = false; // one at a time, since a drag asks for more than can be shown
  let wanted: number | null = null;

  function seek(): void {
    seeking = wanted !== null && wanted !== now?.tick;
    if (wanted !== null && seeking) runner.send("seek", wanted);
    wanted = null;
  }

  function show(): void {
    slider.disabled = toggle.disabled = !now;
    document.body.toggleAttribute("data-held", !!now?.held);
    if (toggle.dataset.held !== String(now?.held ?? true)) {
      toggle.dataset.held = String(now?.held ?? true);
      label(toggle, now?.held === false ? "hold" : "play-on").replaceChildren(
        icon(now?.held === false ? "pause" : "play"),
      );
    }
    if (!seeking) Object.assign(slider, { max: now?.head || 1, value: now?.tick ?? 0 });
    slider.style.setProperty("--played", `${(100 * slider.valueAsNumber) / Number(slider.max)}%`);
    slider.ariaValueText = one("#clock").textContent = clock(slider.valueAsNumber);
  }

  runner.on("timeline", ([, timeline]) => {
    now = timeline;
    seek();
    show();
  });
  slider.oninput = () => {
    wanted = slider.valueAsNumber;
    if (!seeking) seek();
    show();
  };
  slider.onkeydown = (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || event.shiftKey) return; // with Shift, a single tick
    event.preventDefault();
    slider.valueAsNumber += way * 30;
    slider.dispatchEvent(new Event("input"));
  };
  // The game would lose the focus, and so be held, before the click that asks to hold it.
  toggle.onmousedown = (event) => event.preventDefault();
  toggle.onclick = () => (now?.held ? bench.focusGame() : runner.send("hold", true));
  show();
}
