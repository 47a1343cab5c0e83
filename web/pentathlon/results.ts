// Stores the points of the event that this page is playing, as they are earned.
import { config } from "../page";
import type { EventResult, Recorded } from "../protocol";
import { today } from "../shell/days";
import { better, changeHistory } from "./history";
import { keepReplays } from "./replays";
import { EVENT_MODE, events, isDay } from "./schedule";
import { Standing } from "./standing";

const STORE_EVERY = 1000; // milliseconds; points may change on every tick

let unstored: EventResult | undefined;
let awaitingReplay: EventResult | undefined;
let timer = 0;

export function storePoints(): void {
  clearTimeout(timer);
  timer = 0;
  if (!unstored) return;
  const { day, points, finished, counts } = unstored;
  unstored = undefined;
  changeHistory(config.id, (history) => {
    const table = counts ? history.days : history.practice;
    table[day] = better({ points, finished, events: events.length }, table[day]);
  });
}

export function notePoints(result: EventResult): void {
  if (!events.length || !isDay(result.day)) return;
  // Another attempt has begun.
  if (unstored && (unstored.day !== result.day || unstored.points > result.points)) storePoints();
  if (result.points || result.finished) unstored = result;
  if (result.finished) {
    awaitingReplay = result;
    storePoints();
  } else timer ||= window.setTimeout(storePoints, STORE_EVERY);
}

export function noteReplay(recorded: Recorded): void {
  const result = awaitingReplay;
  if (!result || recorded.mode !== EVENT_MODE) return;
  awaitingReplay = undefined;
  const { day, points, counts } = result;
  const replay = { ...recorded, at: Date.now(), day, points, counts };
  keepReplays(config.id, [replay], [today(), new Standing().best?.day]);
}
