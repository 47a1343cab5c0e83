// Plays the screen's music: loops it, brings layers in and out, fades, and pauses.
import { onAwake, type Speakers } from "../audio";
import type { Score } from "../protocol";
import { musicVolume, onSettings, settings } from "../shell/settings";
import { fail, failed, halted, onStatus } from "../shell/status";
import { type Recording, record } from "./recordings";

// Time constants in seconds: a fade is all but over after five.
const [CUT, CHANGE, SWELL] = [0.03, 0.15, 0.5];
const KEPT = 2; // loops, at some megabytes each: enough for a title's and a match's
const SAMPLE = 1500; // milliseconds of music after its slider moves, though the match is paused

/** A recording that is sounding, from `offset` seconds in. */
class Playback {
  private readonly fader: GainNode;
  private readonly stems: { enters: number; source: AudioBufferSourceNode; gain: GainNode }[];
  private readonly origin: number;

  constructor(output: AudioNode, recording: Recording, loop: boolean, offset: number, at: number) {
    const { context } = output;
    const start = context.currentTime + 0.02; // ahead, so that every stem starts on one sample
    this.origin = start - offset;
    this.fader = new GainNode(context, { gain: loop ? 0 : recording.gain });
    this.fader.gain.setTargetAtTime(recording.gain, start, CUT);
    this.fader.connect(output);
    this.stems = recording.stems.map(({ enters, buffer }) => {
      const source = new AudioBufferSourceNode(context, { buffer, loop });
      const gain = new GainNode(context, { gain: Number(at >= enters) });
      source.connect(gain).connect(this.fader);
      source.start(start, offset % buffer.duration);
      return { enters, source, gain };
    });
  }

  follow(level: number): void {
    const now = this.fader.context.currentTime;
    for (const { enters, gain } of this.stems) {
      gain.gain.setTargetAtTime(Number(level >= enters), now, SWELL);
    }
  }

  /** Returns the position that it had reached, in seconds. */
  stop(fade: number): number {
    const now = this.fader.context.currentTime;
    this.fader.gain.cancelScheduledValues(now).setTargetAtTime(0, now, fade);
    for (const { source } of this.stems) source.stop(now + 6 * fade);
    return Math.max(0, now - this.origin);
  }
}

const scores: Score[] = [];
const loops = new Map<number, Recording | null>(); // null while it is being made
const fanfares = new Map<number, Promise<Recording>>();
let speakers: Speakers | undefined;
let track: number | null = null;
let level = 0;
let position = 0;
let playback: Playback | undefined;
let fanfare: Playback | undefined;
let sampling: ReturnType<typeof setTimeout> | undefined;

function prepare(number: number, context: BaseAudioContext): void {
  for (const old of [...loops.keys()].slice(0, 1 - KEPT)) loops.delete(old);
  loops.set(number, null);
  record(context, scores[number] as Score, true).then(
    (recording) => {
      if (loops.has(number)) loops.set(number, recording);
      update();
    },
    (error) => fail("crash", error),
  );
}

/**
 * Starts or stops the loop, depending on the track, the settings and whether the game is paused.
 */
function update(): void {
  const paused = (halted() && !sampling) || failed() || document.hidden;
  const silenced = settings.muted || !settings.volume || !musicVolume();
  if (!speakers || track === null || paused || silenced) {
    position = playback?.stop(CUT) ?? position;
    playback = undefined;
    return;
  }
  if (!loops.has(track)) prepare(track, speakers.music.context);
  const recording = loops.get(track);
  if (recording) playback ??= new Playback(speakers.music, recording, true, position, level);
}

export function addScore(score: Score): void {
  scores.push(score);
}

export function setMusic(number: number | null, intensity: number): void {
  if (number !== track) {
    playback?.stop(CHANGE);
    if (number !== null) fanfare?.stop(CHANGE);
    playback = undefined;
    position = 0;
  }
  [track, level] = [number, intensity];
  playback?.follow(level);
  update();
}

/** Plays a score once, at the effects' volume, and turns the loop down meanwhile. */
export async function playFanfare(number: number): Promise<void> {
  if (!speakers || settings.muted) return;
  const { effects, music } = speakers;
  const score = scores[number] as Score;
  if (!fanfares.has(number)) fanfares.set(number, record(music.context, score, false));
  const recording = await (fanfares.get(number) as Promise<Recording>);
  fanfare?.stop(CUT);
  fanfare = new Playback(effects, recording, false, 0, 1);
  const now = music.context.currentTime;
  const end = now + (score.length * score.pulse || (recording.stems[0]?.buffer.duration ?? 0));
  music.gain.cancelScheduledValues(now).setTargetAtTime(0.25, now, CUT);
  music.gain.setTargetAtTime(1, end, SWELL);
}

export function startMusic(): void {
  let volume = musicVolume();
  onSettings(() => {
    if (musicVolume() !== volume) {
      volume = musicVolume();
      clearTimeout(sampling);
      sampling = setTimeout(() => {
        sampling = undefined;
        update();
      }, SAMPLE);
    }
    update();
  });
  onAwake((awake) => {
    speakers = awake;
    update();
  });
  onStatus(update);
  document.addEventListener("visibilitychange", update);
}
