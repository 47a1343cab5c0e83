// The parts that instruments are built from. Each source and filter is called once a sample.
import { RATE, type Samples } from "./score";

const TURN = Math.PI * 2;

export const sine = (cycles: number): number => Math.sin(cycles * TURN);

/** Falls from 1 to about a third in `time` seconds. */
export const decay = (t: number, time: number): number => Math.exp(-t / time);

/** A pitch's factor: long notes begin steady, then waver. */
export const vibrato = (t: number): number => 1 + 0.005 * Math.min(1, t * t * 6) * sine(t * 5.5);

/** Its edge is rounded over a sample each way, or high notes would whistle out of tune. */
export function saw(phase = 0): (hertz: number) => number {
  return (hertz) => {
    const step = hertz / RATE;
    phase = (phase + step) % 1;
    const after = Math.max(0, 1 - phase / step);
    const before = Math.max(0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
  };
}

/** `duty` is the share of each cycle that is high. */
export function pulse(duty: number): (hertz: number) => number {
  const [up, down] = [saw(), saw(duty)];
  return (hertz) => up(hertz) - down(hertz);
}

/** The same every time, so that a track is too. */
export function noise(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 31;
}

/** A two-pole filter that stays stable while its cut-off moves. Less `damping` rings more. */
export function lowpass(damping = 1.4): (input: number, cutoff: number) => number {
  let band = 0;
  let low = 0;
  return (input, cutoff) => {
    const g = Math.tan(Math.PI * Math.min(0.45, cutoff / RATE));
    const middle = (band + g * (input - low)) / (1 + g * (g + damping));
    const output = low + g * middle;
    band = 2 * middle - band;
    low = 2 * output - low;
    return output;
  };
}

export function highpass(cutoff: number): (input: number) => number {
  const share = 1 - Math.exp((-TURN * cutoff) / RATE);
  let low = 0;
  return (input) => input - (low += share * (input - low));
}

/** The mean square, without the low frequencies that ears and small speakers miss. */
export function power(samples: Samples): number {
  const heard = highpass(80);
  let sum = 0;
  for (let n = 0; n < samples.length; n++) sum += heard(samples[n] as number) ** 2;
  return sum / samples.length;
}

export function mix(from: Samples, into: Samples, at: number, gain: number): void {
  const count = Math.min(from.length, into.length - at);
  for (let n = 0; n < count; n++) (into[at + n] as number) += (from[n] as number) * gain;
}

/** Reverb: four damped comb filters, then two all-pass filters. `spread` differs for each ear. */
export function reverberation(dry: Samples, spread: number): Samples {
  const wet = new Float32Array(dry.length);
  for (const delay of [863, 1013, 1151, 1307]) {
    const line = new Float32Array(delay + spread);
    for (let n = 0, at = 0, dull = 0; n < dry.length; n++, at = ++at < line.length ? at : 0) {
      const echo = line[at] as number;
      dull += 0.6 * (echo - dull);
      line[at] = (dry[n] as number) + dull * 0.8;
      (wet[n] as number) += echo / 4;
    }
  }
  for (const delay of [401, 163]) {
    const line = new Float32Array(delay + spread);
    for (let n = 0, at = 0; n < wet.length; n++, at = ++at < line.length ? at : 0) {
      const echo = line[at] as number;
      const stored = (wet[n] as number) + echo / 2;
      line[at] = stored;
      wet[n] = echo - stored / 2;
    }
  }
  return wet;
}
