// The settings, as a part of a backup.
import { phrase } from "../shell/notices";
import { change, parseSettings, settings } from "../shell/settings";
import { read, SETTINGS_KEY } from "../shell/storage";
import { type Part, Refusal } from "./part";

export const preferences: Part = {
  name: "settings",
  collect() {
    const text = read(SETTINGS_KEY);
    return text !== null && typeof parseSettings(text) === "object" ? text : undefined;
  },
  prepare(text) {
    const next = parseSettings(String(text));
    if (typeof next === "string") throw new Refusal(next);
    // Games that the file knows nothing of keep their keys and options.
    next.keys = { ...settings.keys, ...next.keys };
    next.options = { ...settings.options, ...next.options };
    const lost = read(SETTINGS_KEY) !== null && JSON.stringify(next) !== JSON.stringify(settings);
    return { losses: lost ? [phrase("settings-replaced")] : [], apply: () => change(next) };
  },
};
