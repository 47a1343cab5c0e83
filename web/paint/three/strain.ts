// Whether WebGL in software is so short of time that a frame of delay is worth paying.
const [LATE, PAUSE] = [25, 250]; // milliseconds between frames
const SLOW = 3; // milliseconds of Python; with less, there is little to rasterise behind
const MEMORY = 60; // frames
const [ONSET, RELIEF] = [0.04, 0.001]; // three late frames in quick succession; 4 s or so of none

export class Strain {
  high = false;
  private lateShare = 0;
  private last = 0;

  /** Takes note of a frame, by when its Python began and ended. */
  note(began: number, ended: number): void {
    const gap = began - this.last;
    const late = gap > LATE && gap < PAUSE && ended - began > SLOW;
    this.last = began;
    this.lateShare += (Number(late) - this.lateShare) / MEMORY;
    this.high = this.lateShare > (this.high ? RELIEF : ONSET);
  }
}
