// One frame: asks Python what happened, does what it says, and paints.
import { embedder } from "./embedder";
import { watchArrivals } from "./input/arrivals";
import { watchClickedSpot } from "./input/clicks";
import { drain, waiting } from "./input/queue";
import { measure, size } from "./layout";
import { handleMessage, names } from "./messages";
import type { Painter } from "./paint/list";
import { Moment } from "./paint/moment";
import { needsPainting, repaint } from "./paint/still";
import type { Python } from "./python/runtime";
import { followPages } from "./shell/pages";
import { fail, failed } from "./shell/status";

/** In seconds. So what only Python animates still changes about 60 times a second. */
const LONGEST_UNASKED = 0.012;

export class Frames {
  /** Seconds that Python has not been told of. */
  private unasked = 0;
  private readonly moment = new Moment();

  constructor(
    private readonly python: Python,
    private readonly painter: Painter,
  ) {}

  /** `elapsed` is in seconds. With 0, it only delivers inputs and updates the page. */
  step(elapsed: number): void {
    if (failed()) return;
    try {
      if (devicePixelRatio !== size.density) measure();
      if (!elapsed) this.ask(0);
      else if (!this.paintBetweenTicks((this.unasked += elapsed))) {
        const seconds = this.unasked;
        this.unasked = 0;
        this.ask(seconds);
      }
    } catch (error) {
      fail("crash", error);
    }
  }

  /** Returns false if Python is needed. The workshop can hold a match, so there it always is. */
  private paintBetweenTicks(seconds: number): boolean {
    if (seconds >= LONGEST_UNASKED || waiting() || embedder) return false;
    const { list, blend, pace } = this.python.picture();
    if (!pace || blend + seconds * pace >= 1) return false;
    Object.assign(this.moment, { seconds, ticks: seconds * pace });
    this.painter.paint(list, names, size, this.moment);
    repaint();
    return true;
  }

  private ask(elapsed: number): void {
    const { python, painter } = this;
    const messages = python.frame(elapsed, drain());
    for (const message of messages) handleMessage(message, painter);
    const { list } = python.picture();
    if (needsPainting(list, !messages.length)) {
      this.moment.begin(elapsed);
      painter.paint(list, names, size, this.moment);
    }
    followPages();
    watchArrivals();
    watchClickedSpot();
  }
}
