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

export async function share(text: string): Promise<void> {
  const data = { text: filled(text) };
  if (!navigator.canShare?.(data)) return copy(text);
  try {
    await navigator.share(data);
  } catch (error) {
    // The first is a sheet that was closed, and the second one that is open already.
    if (!["AbortError", "InvalidStateError"].includes((error as Error).name)) await copy(text);
  }
}
