// The lobby starts Python while the player chooses, and then becomes the game's page in the same
// window, where that Python lives on.
import type { Starting } from "./interpreter";

const place = window as { arcadePython?: Starting };

/** What the lobby left for this page, if it is the Python of this name. */
export function inherited(name: string): Starting | undefined {
  const starting = place.arcadePython;
  delete place.arcadePython;
  return starting?.name === name ? starting : undefined;
}

/** Listeners on the document and the window end here; timers and frame loops do not. */
export function become(address: string, page: string, python: Starting): void {
  place.arcadePython = python;
  history.pushState(null, "", address);
  document.open();
  document.write(page);
  document.close();
  scrollTo(0, 0);
}

/** To the history, a lobby and the page that it became are one document, even after a reload. */
export function reloadOnReturn(): void {
  const { pathname } = location;
  addEventListener("popstate", () => location.pathname !== pathname && location.reload());
}
