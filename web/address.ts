// Reads the URL's parameters, and removes the punctuation that chat apps add to the end of a link.
import { config } from "./page";
import { EVENT_MODE } from "./pentathlon/schedule";
import { notify, phrase } from "./shell/notices";

const LONGEST_SEED = 20; // digits, which holds any 64-bit number
const SHOWN = 24; // characters of a bad value that a notice repeats

function cleanMode(value: string): string | undefined {
  if (config.modes.includes(value)) return value;
  if ("autoplay" in query && config.unlisted.includes(value)) return value;
  const text = value
    .toLowerCase()
    .replaceAll("\\", "")
    .replace(/^[^\p{L}\p{N}]+/u, "");
  const begins = (mode: string): boolean =>
    text.startsWith(mode.toLowerCase()) && !/^[-_]?[a-z\d]/.test(text.slice(mode.length));
  const event = config.unlisted.filter((mode) => mode === EVENT_MODE);
  return [...config.modes, ...event].filter(begins).sort((a, b) => b.length - a.length)[0];
}

/** "45)." is 45, but "4.5" and "45x" are no seed. */
function cleanSeed(value: string): string | undefined {
  const [, sign = "", digits = ""] = /^\s*(-?)(\d+)(?![a-z\d]|[.,]\d)/i.exec(value) ?? [];
  return digits && digits.length <= LONGEST_SEED ? sign + digits : undefined;
}

const given = [...new URLSearchParams(location.search)].map(([name, value]): [string, string] => [
  // A link may have been escaped as HTML, and a last parameter with no value gets the punctuation.
  name.replace(/^amp;/, "").replace(value ? /$/ : /[.,;:!?)'"]+$/, ""),
  value,
]);

export const query: Record<string, string> = Object.fromEntries(given);

/** Repairs or removes a bad `mode` or `seed`, and tells the player about any that it removes. */
export function correctQuery(): void {
  const notices: string[] = [];
  for (const [name, clean] of Object.entries({ mode: cleanMode, seed: cleanSeed })) {
    const value = query[name];
    if (value === undefined) continue;
    const cleaned = clean(value);
    if (cleaned !== undefined) query[name] = cleaned;
    else {
      delete query[name];
      const shown = value.length > SHOWN ? `${value.slice(0, SHOWN)}…` : value;
      notices.push(phrase(`bad-${name}`, { value: shown }));
    }
  }
  if (notices.length) notify(notices.join(" "));
}
