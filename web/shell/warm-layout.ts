// While the title shows, lays out a copy of each part of the page that is still hidden. The browser
// then has its fonts ready, which would otherwise hold up the match's first frame and its ending.
import { all } from "./dom";
import { inMenus } from "./status";

const [FIRST_WAIT, WAIT] = [600, 40]; // milliseconds
const OUT_OF_SIGHT = "position: fixed; inset: 0; contain: strict; opacity: 0";

/** A copy of the element with all of it showing, inside empty copies of what it is in. */
function shownCopy(element: HTMLElement): HTMLElement {
  let copy = element.cloneNode(true) as HTMLElement;
  for (const part of [copy, ...all("[hidden]", copy)]) part.hidden = false;
  for (const part of all("[data-text]:empty", copy)) part.textContent = "0";
  for (let outer = element.parentElement; outer?.closest("main"); outer = outer.parentElement) {
    const around = outer.cloneNode() as HTMLElement;
    around.append(copy);
    copy = around;
  }
  return copy;
}

export function warmLayout(): void {
  // In a shadow root, the copies cannot affect the page's own styles, forms or focus.
  const holder = document.createElement("div");
  holder.style.cssText = OUT_OF_SIGHT;
  const root = holder.attachShadow({ mode: "closed" });
  let parts: HTMLElement[] | undefined;
  const next = (): void => {
    if (!inMenus()) return;
    if (!parts) {
      parts = all("main [hidden]:not([hidden] *)");
      const sheet = new CSSStyleSheet();
      const styles = all("style").map(({ textContent }) => textContent);
      sheet.replaceSync(styles.join("\n"));
      root.adoptedStyleSheets = [sheet];
    }
    const part = parts.shift();
    if (!part) return;
    root.replaceChildren(shownCopy(part));
    document.body.append(holder);
    root.firstElementChild?.getBoundingClientRect();
    holder.remove();
    setTimeout(next, WAIT);
  };
  setTimeout(next, FIRST_WAIT);
}
