// What the page and the synthesiser's worker say to each other.
import type { Score, Sound } from "../protocol";

export const RATE = 32_000; // samples a second; a loop is held whole, so more would cost memory

export interface MusicRequest {
  score: Score;
  /** Whether notes that ring past the end are mixed into the start. */
  loop: boolean;
  reply: MessagePort;
}

export interface EffectOrder {
  sound: Sound;
  reply: MessagePort;
}

export interface Effect {
  samples: Samples;
  sampleRate: number;
}

export type Samples = Float32Array<ArrayBuffer>;

/** The worker sends one message for each stem, and then the gain for the whole track. */
export type MusicResponse = { enters: number; left: Samples; right: Samples } | { gain: number };
