// Formats a record time in the lobby, as Python's `Mode` does in a game.

/** Turns the count of ticks in the element's last child into a time. */
export function showTime({ hidden, lastElementChild: figure }: HTMLElement): void {
  if (hidden || !figure) return;
  const ticks = Number(figure.textContent);
  const seconds = ((ticks % 3600) / 60).toFixed(2).padStart(5, "0");
  figure.textContent = `${Math.floor(ticks / 3600)}:${seconds}`;
}
