// A worker that turns a score or an effect into sound, so that no frame waits for it.
import type { Layer, Score } from "../protocol";
import { effectOf } from "./effects";
import { INSTRUMENTS, type Instrument } from "./instruments";
import {
  type EffectOrder,
  type MusicRequest,
  type MusicResponse,
  RATE,
  type Samples,
} from "./score";
import { mix, power, reverberation } from "./signal";

const TAIL = 2.5 * RATE; // how long the last notes and the reverb ring on
const ONSET = 0.1 * RATE; // the part of a note by which its loudness is judged
const LOUDNESS = 0.11; // the root mean square of a track with every layer in
const CEILING = 0.89;

type Stereo = [left: Samples, right: Samples];

const samplesIn = (score: Score): number => Math.round(score.length * score.pulse * RATE);

/** Every note comes out as loud as its instrument's `level`, whatever its wave and pitch. */
function note(instrument: Instrument, key: number, held: number): Samples {
  const { attack, release, level } = instrument;
  const wave = instrument.tone(440 * 2 ** ((key - 69) / 12));
  const length = Math.round((held + release) * RATE);
  const raw = new Float32Array(Math.max(length, ONSET));
  for (let n = 0; n < raw.length; n++) raw[n] = wave(n / RATE);
  const gain = level / Math.sqrt(power(raw.subarray(0, ONSET)));
  return raw.subarray(0, length).map((sample, n) => {
    const fading = Math.min(1, (length - n) / (release * RATE));
    return sample * gain * Math.min(1, n / (attack * RATE)) * fading * fading;
  });
}

/** Plays layers together, each over and over until the score ends. */
function perform(layers: Layer[], score: Score): Stereo {
  const track = (): Samples => new Float32Array(samplesIn(score) + TAIL);
  const [left, right, reverb] = [track(), track(), track()];
  const played = new Map<string, Samples>();
  for (const { notes, length } of layers) {
    for (const [name, key, start, held, force] of notes) {
      const instrument = INSTRUMENTS[name] as Instrument;
      const id = `${name} ${key} ${held}`;
      const samples = played.get(id) ?? note(instrument, key, held * score.pulse);
      played.set(id, samples);
      for (let pulse = start; pulse < score.length; pulse += length) {
        const at = Math.round(pulse * score.pulse * RATE);
        mix(samples, left, at, force * Math.sqrt(1 - instrument.pan));
        mix(samples, right, at, force * Math.sqrt(1 + instrument.pan));
        mix(samples, reverb, at, force * instrument.reverb);
      }
    }
  }
  mix(reverberation(reverb, 0), left, 0, 1);
  mix(reverberation(reverb, 37), right, 0, 1);
  return [left, right];
}

function looped(samples: Samples, length: number): Samples {
  const loop = new Float32Array(length);
  for (let at = 0; at < samples.length; at += length) mix(samples.subarray(at), loop, 0, 1);
  return loop;
}

function peak(samples: Samples): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function render({ score, loop, reply }: MusicRequest): void {
  const deliver = (delivery: MusicResponse, ...samples: Samples[]): void =>
    reply.postMessage(delivery, { transfer: samples.map(({ buffer }) => buffer) });
  const length = samplesIn(score);
  const whole = [0, 1].map(() => new Float32Array(length + TAIL)) as Stereo;
  let highest = 0;
  for (const enters of [...new Set(score.layers.map((layer) => layer.enters))].sort()) {
    const layers = score.layers.filter((layer) => layer.enters === enters);
    const sides = perform(layers, score).map((side) => (loop ? looped(side, length) : side));
    const [left, right] = sides as Stereo;
    mix(left, whole[0], 0, 1);
    mix(right, whole[1], 0, 1);
    highest = Math.max(highest, ...whole.map(peak));
    deliver({ enters, left, right }, left, right);
  }
  const loudness = Math.sqrt(
    (power(whole[0].subarray(0, length)) + power(whole[1].subarray(0, length))) / 2,
  );
  deliver({ gain: highest && Math.min(LOUDNESS / loudness, CEILING / highest) });
}

addEventListener("message", async ({ data }: MessageEvent<MusicRequest | EffectOrder>) => {
  if ("score" in data) render(data);
  else data.reply.postMessage(await effectOf(data.sound));
});
