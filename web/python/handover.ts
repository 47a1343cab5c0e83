// The lobby starts Python while the player chooses, and then becomes the game's page in the same
// window, where that Python lives on.
import type { Starting } from "./interpreter";

const place = window as { arcadePython?: Starting };

/** The Python that the lobby started, if it has this name. */
export function inherited(name: string): Starting | undefined {
  const starting = place.arcadePython;
  delete place.arcadePython;
  return starting?.name === name ? starting : undefined;
}

/**
 * Replaces this document with a game's page. That removes listeners, but not timers or frame loops.
 */
export function replaceDocument(address: string, page: string, python: Starting): void {
  place.arcadePython = python;
  // The browser fetches the icon again when the address changes, and its path is from the lobby's.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);
  history.pushState(null, "", address);
  document.open();
  document.write(page);
  document.close();
  scrollTo(0, 0);
}

/** Reloads on Back and Forward, since the browser treats the lobby and the game as one document. */
export function reloadOnReturn(): void {
  const { pathname } = location;
  addEventListener("popstate", () => location.pathname !== pathname && location.reload());
}
