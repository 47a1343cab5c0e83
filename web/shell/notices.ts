// Passing messages. The host's own wording is in the page, where it is translated with the rest.
import { one, topLayer } from "./dom";

let timer = 0;
let standing = "";

export function phrase(name: string, fields: Record<string, string> = {}): string {
  const text = one(`[data-phrase="${name}"]`).textContent ?? "";
  return text.replace(/\{(\w+)\}/g, (_, field: string) => fields[field] ?? "");
}

/** An open dialog covers, and silences, all that is outside it. */
export function raiseNotice(): void {
  const notice = one("#arcade-notice");
  if (notice.parentElement !== topLayer()) topLayer().append(notice);
}

export function notify(text: string): void {
  const notice = one("#arcade-notice");
  notice.textContent = text;
  clearTimeout(timer);
  const pass = (): void => {
    // One that came with the page is still there when the game is ready to be looked at.
    if (document.body.dataset.state === "loading") timer = window.setTimeout(pass, 3000);
    else notice.textContent = standing;
  };
  timer = window.setTimeout(pass, 3000 + text.length * 50);
}

/** A notice that stays until it is withdrawn with "". */
export function notifyUntilMended(text: string): void {
  standing = text;
  notify(text);
}
