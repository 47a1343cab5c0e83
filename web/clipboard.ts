// Hands text from Python to the clipboard, or to the system's share sheet. Safari allows both
// only while a click is being handled, which is one reason why input/clicks.ts runs a frame there.
import { notify, phrase } from "./shell/notices";

const filled = (text: string): string =>
  text.replaceAll("{page}", location.origin + location.pathname);

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(filled(text));
    notify(phrase("copied"));
  } catch {
    prompt(phrase("copy-by-hand"), filled(text)); // frames and plain HTTP have no clipboard
  }
}

/** The clipboard gets the link alone, so that it can be pasted into an address bar. */
export async function share(fragment: string, caption: string): Promise<void> {
  const text = `{page}${fragment}`;
  const data = { text: caption, url: filled(text) };
  if (!navigator.canShare?.(data)) return copy(text);
  try {
    await navigator.share(data);
  } catch (error) {
    // The first is a sheet that was closed, and the second one that is open already.
    if (!["AbortError", "InvalidStateError"].includes((error as Error).name)) await copy(text);
  }
}
