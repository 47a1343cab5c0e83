// Remembers that a project hung, so that it reopens without running. A loop can freeze or crash the
// whole tab, so the mark is set before running, and removed when the tab is hidden or closed
// normally.

type Mark = "running" | "hung";

export class HangMark {
  private readonly key: string;
  private mark: Mark | null = null;

  constructor(id: string) {
    this.key = `pentarcade:workshop:running:${id}`;
    const leave = (): void => void (this.mark === "running" && this.write(null));
    const comeBack = (): void => void (this.mark === "running" && this.write("running"));
    addEventListener("pagehide", leave);
    addEventListener("pageshow", comeBack);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
  }

  /** Ask once, on opening. The mark of a tab that is still open does not count. */
  async hungLastTime(): Promise<boolean> {
    try {
      const mark = localStorage.getItem(this.key);
      const { held = [] } = (await navigator.locks?.query()) ?? {};
      void navigator.locks?.request(this.key, { mode: "shared" }, () => new Promise(() => {}));
      return mark === "hung" || (mark === "running" && !held.some(({ name }) => name === this.key));
    } catch {
      return false; // storage is blocked
    }
  }

  set(mark: Mark): void {
    this.mark = mark;
    this.write(mark === "running" && document.hidden ? null : mark);
  }

  private write(mark: Mark | null): void {
    try {
      if (mark) localStorage.setItem(this.key, mark);
      else localStorage.removeItem(this.key);
    } catch {
      // The project's own storage says so, where it matters.
    }
  }
}
