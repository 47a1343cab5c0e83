// Passing messages. The host's own wording is in the page, where it is translated with the rest.
import { one, topLayer } from "./dom";

let timer = 0;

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
  timer = window.setTimeout(() => notice.replaceChildren(), 3000 + text.length * 50);
}
