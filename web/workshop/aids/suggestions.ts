// Finds a suggested change in a file that may have been edited.
import type { Suggestion } from "../config";
import { escapeRegExp } from "../text";

/** Its text with any numbers, since the author may have dragged them. */
function pattern(text: string): RegExp {
  const plain = escapeRegExp(text);
  return new RegExp(
    plain.replace(/(?<![#\w])-?\d+(\\\.\d+)?/g, "-?[\\d.]+").replace(/#[\da-f]{6}/g, "#[\\da-f]+"),
  );
}

/** Where a suggestion applies in its file, and whether that code has already been changed. */
export function locate({ old, add, new: made }: Suggestion, text: string) {
  const added = add ? text.search(pattern(add.trim().split("\n")[0] ?? "")) : -1;
  if (added >= 0) return { from: added, to: added, done: true };
  const found = pattern(old).exec(text) ?? (made ? pattern(made).exec(text) : null);
  if (!found) return undefined;
  return { from: found.index, to: found.index + found[0].length, done: !add && found[0] !== old };
}
