// The lobby: shows records, follows arrows and pads, and fetches the runtime ahead.
import { isDirection, pollPads } from "./input/gamepads";
import { all, one } from "./shell/dom";
import { type Direction, moveFocus } from "./shell/menus";
import { stayOffline } from "./shell/offline";
import { startSettings } from "./shell/settings";
import { gameKey, parseStored, read } from "./shell/storage";

const config: { ahead: string[][]; worker: string | null } = JSON.parse(
  one("#arcade-config").textContent ?? "",
);

function showRecords(): void {
  for (const element of all("[data-record]")) {
    const [game = "", mode = ""] = (element.dataset.record ?? "").split(" ");
    try {
      const record = parseStored(read(gameKey(game)) ?? "").records[mode];
      element.hidden = !Number.isInteger(record);
      element.lastElementChild?.replaceChildren(String(record));
    } catch {
      element.hidden = true; // no save, or a damaged one, which its game deals with
    }
  }
}

function followPads(): void {
  requestAnimationFrame(followPads);
  pollPads((button, down) => {
    if (!down) return;
    document.body.dataset.device = "pad";
    if (isDirection(button)) moveFocus(button, document.body);
    else if (button === "a") (document.activeElement as HTMLElement).click();
  });
}

async function fetchAhead(): Promise<void> {
  for (const urls of config.ahead) {
    await Promise.allSettled(
      urls.map(async (url) => (await fetch(url, { priority: "low" })).blob()),
    );
  }
  await stayOffline(config.worker, () => false);
}

startSettings();
addEventListener("pageshow", showRecords);
addEventListener("gamepadconnected", followPads, { once: true });
addEventListener("keydown", (event) => {
  if (!event.code.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(event.code.slice(5).toLowerCase() as Direction, document.body);
});
void fetchAhead();
