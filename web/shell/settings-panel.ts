// The Settings page of the pause menu.
import { LARGEST_BACKUP, LARGEST_SAVE, saveWithin } from "../backup/format";
import { keyName, keysOf } from "../input/bound-keys";
import { captureKey } from "../input/keys";
import { send } from "../input/queue";
import { config } from "../page";
import { all, onCommand, one } from "./dom";
import { showKeys } from "./hints";
import { notify, phrase } from "./notices";
import { change, musicVolume, onSettings, type Settings, settings } from "./settings";
import { onStatus } from "./status";
import { damaged, gameKey, read, replacedKey } from "./storage";

function show(): void {
  one<HTMLInputElement>("#arcade-volume").valueAsNumber = settings.volume;
  one<HTMLInputElement>("#arcade-music").valueAsNumber = musicVolume();
  one('[data-host="mute"]').ariaPressed = String(settings.muted);
  for (const button of all('[data-host="motion"]')) {
    button.ariaPressed = String(button.dataset.value === settings.motion);
  }
  for (const button of all('[data-host="option"]')) {
    button.ariaPressed = String(!!settings.options[config.id]?.[button.dataset.value ?? ""]);
  }
}

const replacedSave = (): string | null => read(replacedKey(gameKey(config.id)));

export function offerRestore(): void {
  if (one<HTMLDialogElement>("#arcade-pause").open) {
    one('[data-host="restore"]').hidden = replacedSave() === null;
  }
}

/**
 * The keys that remapping leaves alone: all but the first, and its other side if that is Ctrl or
 * Shift.
 */
function spareKeys(action: string): string[] {
  const keys = keysOf(action);
  const withoutSide = (key = ""): string => key.replace(/^(Control|Shift|Alt).+/, "$1");
  return keys.filter((key) => withoutSide(key) !== withoutSide(keys[0]));
}

function remap(action: string): void {
  showKeys();
  const button = (name: string): string => `[data-host="remap"][data-value="${name}"]`;
  one(`${button(action)} [data-keys]`).textContent = phrase("press-key");
  captureKey((code) => {
    showKeys();
    if (code === null) return;
    const owner = Object.keys(config.actions).find(
      (other) => other !== action && keysOf(other).includes(code),
    );
    const fields = {
      key: keyName(code),
      action: owner ? (one(`${button(owner)} span`).textContent ?? "") : "",
    };
    if (owner && !spareKeys(owner).includes(code)) notify(phrase("clash", fields));
    else if (/^(Tab|Meta.*|F\d+|)$/.test(code)) notify(phrase("reserved", fields));
    else {
      const keys = {
        ...settings.keys[config.id],
        [action]: [...new Set([code, ...spareKeys(action)])],
      };
      if (owner) {
        keys[owner] = keysOf(owner).filter((key) => key !== code);
        notify(phrase("key-moved", fields));
      }
      change({ keys: { ...settings.keys, [config.id]: keys } });
    }
  });
}

export function startSettingsPanel(): void {
  const volume = one<HTMLInputElement>("#arcade-volume");
  const music = one<HTMLInputElement>("#arcade-music");
  const picker = one<HTMLInputElement>("#arcade-import");
  onSettings(show);
  onStatus(offerRestore);
  volume.addEventListener("input", () => change({ volume: volume.valueAsNumber, muted: false }));
  music.addEventListener("input", () => change({ music: music.valueAsNumber }));
  onCommand("mute", () => change({ muted: !settings.muted }));
  onCommand("motion", (value) => change({ motion: value as Settings["motion"] }));
  onCommand("option", (name) => {
    const own = settings.options[config.id];
    change({ options: { ...settings.options, [config.id]: { ...own, [name]: !own?.[name] } } });
  });
  onCommand("remap", remap);
  onCommand("reset-keys", () => change({ keys: { ...settings.keys, [config.id]: {} } }));
  onCommand("export", () => send(["export", ...damaged(gameKey(config.id)).values()]));
  onCommand("import", () => picker.click());
  onCommand("restore", () => send(["import", phrase("replaced"), replacedSave() ?? "", true]));
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = file.size > LARGEST_BACKUP ? null : saveWithin(await file.text(), config.id);
    if (text === null || text.length > LARGEST_SAVE)
      notify(phrase("too-large", { file: file.name }));
    else send(["import", file.name, text]);
    picker.value = "";
  });
}
