// What the page and the synthesiser's worker say to each other.
import type { Score, Sound } from "../protocol";

export const RATE = 32_000; // samples a second; a loop is held whole, so more would cost memory

export interface Order {
  score: Score;
  /** Whether what rings on past the end is laid over the start. */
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

/** The layers that enter together, one at a time; then the gain that makes the whole loud enough. */
export type Delivery = { enters: number; left: Samples; right: Samples } | { gain: number };
