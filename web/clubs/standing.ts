// The line of an end screen that says where the player stands in a club.
import { phrase } from "../shell/notices";
import type { Membership } from "./memberships";
import type { Standing } from "./responses";

const NAMED = 2; // overtaken players who are named
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** Korean puts its own word after the number. */
export function ordinal(place: number): string {
  if (document.documentElement.lang === "ko") return String(place);
  return place + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

export const placeIn = (name: string, { place, of }: Omit<Standing, "passed">): string =>
  phrase(name, { place: ordinal(place), of: String(of) });

export function passedWords(passed: string[]): string {
  const [names, more] = [passed.slice(0, NAMED).join(", "), String(passed.length - NAMED)];
  return (
    names && phrase(passed.length > NAMED ? "club-passed-more" : "club-passed", { names, more })
  );
}

export function standingLine(me: Membership, href: string, main: string, note = ""): HTMLElement {
  const part = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const line = Object.assign(document.createElement("a"), { href, className: "arcade-standing" });
  line.append(part("b", main), part("span", me.name), part("small", note));
  return line;
}
