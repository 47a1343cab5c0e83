// English and Korean wording for the workshop and the clubs' page, whose configuration holds it.
import { one, pageLanguage } from "./dom";
import { h } from "./elements";

export type Words = [en: string, ko: string];

const phrases: Record<string, Words> = JSON.parse(one("#arcade-config").textContent ?? "").phrases;

export type Fields = Record<string, string | number>;

function filled(phrase: string | Words, fields: Fields): Words {
  const both = typeof phrase === "string" ? phrases[phrase] : phrase;
  if (!both) throw new Error(`No phrase is called "${phrase}".`);
  return both.map((text) =>
    text.replace(/\{(\w+)\}/g, (all, name) => String(fields[name] ?? all)),
  ) as Words;
}

/** A phrase, by its name, in the player's language. */
export const say = (phrase: string | Words, fields: Fields = {}): string =>
  filled(phrase, fields)[Number(pageLanguage() === "ko")] ?? "";

/** The same as an element, which follows a change of language. */
export function words(phrase: string | Words, fields: Fields = {}): HTMLElement {
  const [en, ko] = filled(phrase, fields);
  return h("span", { "data-en": en, "data-ko": ko }, say(phrase, fields));
}

/** Names an element that shows no words. */
export function label<T extends HTMLElement>(element: T, phrase: string, fields: Fields = {}): T {
  const [en, ko] = filled(phrase, fields);
  Object.assign(element.dataset, { en, ko });
  element.ariaLabel = say(phrase, fields);
  return element;
}

/** Its message is for the player. */
export class Refused extends Error {
  constructor(phrase: string, fields: Fields = {}) {
    super(say(phrase, fields));
  }
}

export const dateAndTime = (time: number): Words =>
  ["en", "ko"].map((code) =>
    new Date(time).toLocaleString(code, { dateStyle: "medium", timeStyle: "short" }),
  ) as Words;
