/** Reports a problem that does not stop the game. `pentarcade dev` passes it to the terminal. */
export function warn(detail: string): void {
  console.warn(detail);
  dispatchEvent(new CustomEvent("arcade-warning", { detail }));
}
