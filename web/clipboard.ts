// Hands text from Python to the clipboard, or to the system's share sheet.
import { closest } from "./shell/dom";
import { notify, phrase } from "./shell/notices";

const filled = (text: string): string =>
  text.replaceAll("{page}", location.origin + location.pathname);

/**
 * Safari allows both only while a click is being handled, and the next frame is too late. So a
 * button gets a frame of its own. Call this once the listeners that send presses are in place.
 */
export function answerWithinClicks(frame: () => void): void {
  const answer = (event: Event): void => {
    // The host's own clicks allow nothing, and may come in the middle of a frame.
    if (event.isTrusted && closest(event, "[data-action]")) frame();
  };
  addEventListener("click", answer);
  addEventListener("submit", answer);
}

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
