// Makes a sound effect's samples with ZzFX, in the synthesiser's worker.
import type { Sound } from "../protocol";
import type { Effect } from "./score";

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };

export async function effectOf(sound: Sound): Promise<Effect> {
  // ZzFX opens an audio context as it loads. A worker has none, and making samples needs none.
  Object.assign(globalThis, { AudioContext: Object });
  const { ZZFX } = await import("zzfx");
  const [pitch, wave, attack, sustain, release, slide, jump, after, noise, lowpass, echo] = sound;
  // It counts slides in 500 Hz a second, and takes a low-pass as minus half its cut-off.
  const tone = [1, 0, pitch, attack, sustain, release, WAVES[wave], 1, slide / 500, 0, jump, after];
  const colour = [0, noise, 0, 0, echo, 1, 0, 0, -Math.min(lowpass, 20_000) / 2];
  const samples = Float32Array.from(ZZFX.buildSamples(...tone, ...colour));
  return { samples, sampleRate: ZZFX.sampleRate };
}
