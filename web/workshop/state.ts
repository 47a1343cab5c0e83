// Sets the page's `data-workshop`, which its CSS and test scripts read.

export function setState(state: "loading" | "running" | "error"): void {
  document.body.dataset.workshop = state;
}
