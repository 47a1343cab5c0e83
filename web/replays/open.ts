// Opens a replay from the address, a chosen file or a dropped file. See also engine/host/replays.
import { send } from "../input/queue";
import { onCommand, one } from "../shell/dom";
import { notify, phrase } from "../shell/notices";
import { resume } from "../shell/status";

const LARGEST = 3_000_000; // as in engine/simulate/replay/code.py
export const IN_ADDRESS = /^#(?:replay|beat)(?:\\*=|%3D)(.*)/s;
const SERVED = "#watch"; // `pentarcade watch` puts its file beside the page

export function openReplay(text: string): void {
  if (text.length > LARGEST) {
    notify(phrase("replay-too-large"));
    return;
  }
  resume();
  send(["replay", "open", text]);
}

async function openFile(file: Blob | undefined): Promise<void> {
  if (file) openReplay(await file.slice(0, LARGEST + 4).text());
}

function followAddress(): void {
  const code = IN_ADDRESS.exec(location.hash)?.[1];
  if (code !== undefined) openReplay(code);
  else if (location.hash === SERVED)
    fetch("watch.replay").then(async (r) => openFile(await r.blob()));
}

/** So that a reload shows the game, once its replay was closed. */
export function forgetAddress(): void {
  if (IN_ADDRESS.test(location.hash)) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

export function startOpening(): void {
  const picker = one<HTMLInputElement>("#arcade-open-replay");
  onCommand("open-replay", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  });
  // Left alone, the browser would leave the game for the file.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") openFile(event.dataTransfer.files[0]);
    });
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}
