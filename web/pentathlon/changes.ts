// Tells a page when its stored results, or the date, may have changed.

/** Runs whenever what is stored, or the day, may have changed. */
export function onChange(render: () => void, gone: () => boolean): void {
  const again = (): void => void (gone() || render());
  for (const type of ["pageshow", "storage"]) addEventListener(type, again);
  document.addEventListener("visibilitychange", again);
  const minute = (): number => Math.floor(Date.now() / 60_000);
  let shown = minute();
  const timer = setInterval(() => {
    if (gone()) clearInterval(timer);
    else if (shown !== minute()) render();
    shown = minute();
  }, 1000);
}
