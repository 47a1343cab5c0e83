// Shows temporary notices. The host's wording is in the page, where it is translated with the rest.
import { one, topLayer } from "./dom";

let timer = 0;
let lastingNotice = "";

export function phrase(name: string, fields: Record<string, string> = {}): string {
  const text = one(`[data-phrase="${name}"]`).textContent ?? "";
  return text.replace(/\{(\w+)\}/g, (_, field: string) => fields[field] ?? "");
}

/**
 * Moves the notice into the top dialog, which would otherwise hide it, even from screen readers.
 */
export function raiseNotice(): void {
  const notice = one("#arcade-notice");
  if (notice.parentElement !== topLayer()) topLayer().append(notice);
}

export function notify(text: string): void {
  one("#arcade-notice").textContent = text;
  hideAfter(3000 + text.length * 50);
}

/** A notice that appears while the game loads stays for its full time after loading. */
function hideAfter(time: number): void {
  const early = document.body.dataset.state === "loading";
  const pass = (): void => {
    if (early) hideAfter(time);
    else one("#arcade-notice").textContent = lastingNotice;
  };
  clearTimeout(timer);
  timer = window.setTimeout(pass, time);
}

/** A notice that stays until it is withdrawn with "". */
export function notifyUntilMended(text: string): void {
  lastingNotice = text;
  notify(text);
}
