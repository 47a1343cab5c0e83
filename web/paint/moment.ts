// On a screen that refreshes faster than the match ticks, a frame with no new tick is painted from
// the last draw list, without calling Python. A `Moment` says how far that list is moved on.

// A camera that changed by more than this in one frame made a cut, which does not go on.
const LONGEST_GLIDE = 60; // CSS pixels
const MOST_ZOOM = 0.05;

export type Camera = [x: number, y: number, scale: number];

export class Moment {
  /** How long ago Python made the list. */
  seconds = 0;
  ticks = 0;
  private latest: Camera[] = []; // the list's cameras, in order
  private earlier: Camera[] = []; // those of the list before
  private gap = 0; // seconds between those two lists

  /** Call before painting a new list, with the seconds since the last new one. */
  begin(elapsed: number): void {
    [this.earlier, this.latest, this.gap] = [this.latest, [], elapsed];
    this.seconds = this.ticks = 0;
  }

  /** The list's nth camera. Between ticks, it keeps gliding as it did between the last two lists. */
  camera(n: number, given: Camera): Camera {
    if (!this.seconds) return (this.latest[n] = given);
    const before = this.earlier[n];
    if (!before || !this.gap || this.earlier.length !== this.latest.length) return given;
    const [x, y, scale] = given;
    const moved = Math.hypot(x - before[0], y - before[1]);
    if (moved > LONGEST_GLIDE || Math.abs(scale / before[2] - 1) > MOST_ZOOM) return given;
    const on = (now: number, then: number) => now + ((now - then) * this.seconds) / this.gap;
    return [on(x, before[0]), on(y, before[1]), on(scale, before[2])];
  }
}
