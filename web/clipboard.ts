// Hands text or a link to the clipboard, to the system's share sheet, or else to our own dialog.
// Safari allows the first two only while a click is being handled, which is one reason why
// input/clicks.ts runs a frame there.
import { canShorten, shorten } from "./clubs/links";
import type { Alternatives } from "./protocol";
import { type Choice, copiedPhrase, showShareDialog } from "./share/dialog";
import { codeIn, LONGEST_LINK, linkTo, pageAddress } from "./share/link";
import { saveFile } from "./shell/dom";
import { notify, phrase } from "./shell/notices";

/**
 * AbortError means that the share sheet was closed, and InvalidStateError that one is already open.
 */
export const wasDismissed = (error: unknown): boolean =>
  ["AbortError", "InvalidStateError"].includes((error as Error).name);

/** `note` is shown after the message that says whether it was copied. */
async function writeToClipboard(text: string, choices: Choice[] = [], note = ""): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const done = copiedPhrase(text);
    if (document.querySelector("#arcade-share[open]")) showShareDialog(done, text, choices, note);
    else notify(`${phrase(done)} ${note}`.trim());
  } catch {
    // Frames and plain HTTP have no clipboard.
    showShareDialog("copy-by-hand", text, choices, note);
  }
}

/** "{page}" in the text stands for the page's address. Without one, such links are left out. */
export async function copy(text: string): Promise<void> {
  const page = pageAddress();
  const [, tail] = /^\{page\}(\S+)$/.exec(text) ?? [];
  const short = text.replace(/\{page\}(\S*)/g, (link, rest: string) =>
    `${page}${rest}`.length > LONGEST_LINK ? codeIn(rest) : link,
  );
  if (page !== null && short !== text)
    showShareDialog("code-only", short.replaceAll("{page}", page));
  else if (page !== null) await writeToClipboard(text.replaceAll("{page}", page));
  else if (tail) showShareDialog("no-link", codeIn(tail));
  else await writeToClipboard(text.replace(/\s*\{page\}\S*/g, ""));
}

/**
 * Shares this page's address followed by `tail`. The clipboard gets the link alone, so that it can
 * be pasted into an address bar. A club's member gets a short link, if the server can be reached.
 */
export async function share(tail: string, caption: string, or: Alternatives = {}): Promise<void> {
  const { file, challenge } = or;
  const own = location.origin + location.pathname + tail;
  const short = canShorten(own) ? await shorten(own) : null;
  const [url, code] = [short ?? linkTo(tail), codeIn(tail)];
  const choices: Choice[] = [];
  if (file) choices.push(["save-file", () => saveFile(file, code)]);
  if (challenge) choices.push(["send-challenge", () => share(...challenge)]);
  if ((url ?? code).length > LONGEST_LINK) return showShareDialog("too-long", "", choices);
  if (url === null) return showShareDialog("no-link", code, choices);
  const note = short ? phrase("club-short-link") : "";
  const data = { text: caption, url };
  if (!navigator.canShare?.(data)) return writeToClipboard(url, choices, note);
  try {
    await navigator.share(data);
    if (note) notify(note);
  } catch (error) {
    if (!wasDismissed(error)) await writeToClipboard(url, choices, note);
  }
}
