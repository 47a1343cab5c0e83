/** For a fault that the game can go on without. `pentarcade dev` passes it to the terminal. */
export function warn(detail: string): void {
  console.warn(detail);
  dispatchEvent(new CustomEvent("arcade-warning", { detail }));
}
