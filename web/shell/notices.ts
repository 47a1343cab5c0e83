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
  one("#arcade-notice").textContent = text;
  passAfter(3000 + text.length * 50);
}

/** A notice that came with the page has its full time once the game is ready. */
function passAfter(time: number): void {
  const early = document.body.dataset.state === "loading";
  const pass = (): void => {
    if (early) passAfter(time);
    else one("#arcade-notice").textContent = standing;
  };
  clearTimeout(timer);
  timer = window.setTimeout(pass, time);
}

/** A notice that stays until it is withdrawn with "". */
export function notifyUntilMended(text: string): void {
  standing = text;
  notify(text);
}
