// Which keys each action has now, and what they are called.
import { config } from "../page";
import { settings } from "../shell/settings";

interface Layouts {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

const PUNCTUATION: Record<string, string> = { Slash: "/", Period: ".", Comma: ",", Semicolon: ";" };
let layout = new Map<string, string>();

export function keysOf(action: string): string[] {
  return settings.keys[config.id]?.[action] ?? config.actions[action]?.keys ?? [];
}

export const gameKeys = (): string[] => Object.keys(config.actions).flatMap(keysOf);

/** What is printed on the key, where the browser tells. */
export function keyName(code: string): string {
  const printed = code.startsWith("Digit") ? undefined : layout.get(code)?.toUpperCase();
  const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace(/(?<tail>.)(Left|Right)$/, "$1");
  return printed ?? PUNCTUATION[code] ?? plain.replace("Control", "Ctrl").replace("Numpad", "Num ");
}

export function onKeyNames(listener: () => void): void {
  (navigator as Layouts).keyboard?.getLayoutMap?.().then(
    (map) => {
      layout = map;
      listener();
    },
    () => {}, // Frames are not told, and show the US names.
  );
}
