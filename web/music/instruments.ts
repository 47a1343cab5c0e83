// The voices and drums that engine/present/music.py names.
import { decay, highpass, lowpass, noise, pulse, saw, sine, vibrato } from "./signal";

export interface Instrument {
  /** Seconds to swell, and to die away once let go. A drum is let go at once. */
  attack: number;
  release: number;
  /** Its volume, its position from -1 (left) to 1 (right), and how much reverb it gets. */
  level: number;
  pan: number;
  reverb: number;
  /** Returns one note's wave, by seconds since it began. */
  tone(hertz: number): (t: number) => number;
}

const PLAIN = { attack: 0.004, release: 0.08, level: 1, pan: 0, reverb: 0.25 };
const STRUCK = { ...PLAIN, attack: 0.001, reverb: 0.12 };

/** Three sawtooth waves, slightly out of tune with each other, to sound like several players. */
function detunedSaws(detune: number): (hertz: number) => number {
  const [a, b, c] = [saw(0.5), saw(0.13), saw(0.71)];
  return (hertz) => a(hertz) + 0.7 * (b(hertz * (1 + detune)) + c(hertz * (1 - 0.8 * detune)));
}

function bowed(brightness: number): Instrument["tone"] {
  return (hertz) => {
    const [wave, filter] = [detunedSaws(0.005), lowpass()];
    return () => filter(wave(hertz), brightness + hertz * 2);
  };
}

/** A drumskin, whose pitch falls by `bend` hertz to `rest` as it settles. */
function drumHead(t: number, rest: number, bend: number, time: number): number {
  return sine(rest * t + bend * time * (1 - decay(t, time)));
}

function filteredNoise(cutoff: number): () => number {
  const [source, first, second] = [noise(), highpass(cutoff), highpass(cutoff)];
  return () => second(first(source()));
}

function cymbal(time: number, cutoff: number): Instrument["tone"] {
  return () => {
    const [air, thin, a, b] = [filteredNoise(cutoff), highpass(cutoff), pulse(0.5), pulse(0.5)];
    return (t) => (air() + 0.15 * thin(a(821) * b(1183))) * decay(t, time);
  };
}

function tom(rest: number): Instrument["tone"] {
  return () => {
    const stick = filteredNoise(600);
    return (t) =>
      drumHead(t, rest, rest * 0.7, 0.04) * decay(t, 0.13) + 0.4 * stick() * decay(t, 0.01);
  };
}

export const INSTRUMENTS: Record<string, Instrument> = {
  bass: {
    ...PLAIN,
    release: 0.05,
    reverb: 0,
    tone(hertz) {
      const [wave, filter] = [saw(), lowpass(0.9)];
      return (t) =>
        (filter(wave(hertz), 420 + 1500 * decay(t, 0.08)) - 0.3 * sine(hertz * t)) *
        (0.6 + 0.4 * decay(t, 0.15));
    },
  },
  lead: {
    ...PLAIN,
    attack: 0.008,
    release: 0.14,
    reverb: 0.35,
    tone(hertz) {
      const [square, edge, filter] = [pulse(0.5), saw(), lowpass(1.1)];
      return (t) => {
        const pitch = hertz * vibrato(t);
        const wave = square(pitch) + 0.6 * edge(pitch * 1.004);
        return filter(wave, 2200 + 2600 * decay(t, 0.2)) * (0.7 + 0.3 * decay(t, 0.12));
      };
    },
  },
  chip: {
    ...PLAIN,
    release: 0.04,
    level: 0.75,
    pan: 0.2,
    tone(hertz) {
      const [wave, filter] = [pulse(0.25), lowpass()];
      return (t) => filter(wave(hertz * vibrato(t)), 6000) * (0.55 + 0.45 * decay(t, 0.1));
    },
  },
  brass: {
    ...PLAIN,
    attack: 0.02,
    release: 0.16,
    reverb: 0.4,
    tone(hertz) {
      const [wave, filter] = [detunedSaws(0.002), lowpass(1.2)];
      return (t) => {
        const breath = (1 - decay(t, 0.035)) * (0.6 + 0.4 * decay(t, 0.25));
        return filter(wave(hertz * vibrato(t)), hertz * 1.2 + 2800 * breath);
      };
    },
  },
  flute: {
    ...PLAIN,
    attack: 0.035,
    release: 0.14,
    pan: -0.15,
    reverb: 0.5,
    tone(hertz) {
      const [air, filter] = [noise(), lowpass(0.4)];
      let phase = 0;
      let last = 0;
      return (t) => {
        phase += hertz * vibrato(t) * (t - last);
        last = t;
        const breath = filter(air(), hertz * 2) * (0.04 + 0.25 * decay(t, 0.05));
        return sine(phase) + 0.3 * sine(2 * phase) + 0.12 * sine(3 * phase) + breath;
      };
    },
  },
  guitar: {
    ...PLAIN,
    release: 0.05,
    level: 0.75,
    pan: -0.3,
    reverb: 0.15,
    tone(hertz) {
      const [strings, cabinet, tight] = [detunedSaws(0.003), lowpass(0.9), highpass(120)];
      return (t) => tight(cabinet(Math.tanh(strings(hertz) * (1 + 5 * decay(t, 0.3))), 2600));
    },
  },
  pad: { attack: 0.3, release: 0.7, level: 0.6, pan: -0.1, reverb: 0.7, tone: bowed(500) },
  strings: { attack: 0.03, release: 0.2, level: 0.7, pan: -0.3, reverb: 0.5, tone: bowed(1800) },
  pluck: {
    ...PLAIN,
    release: 0.2,
    level: 0.7,
    pan: 0.35,
    reverb: 0.45,
    tone(hertz) {
      const [wave, filter] = [detunedSaws(0.003), lowpass(0.9)];
      return (t) => filter(wave(hertz), hertz * 1.3 + 4200 * decay(t, 0.06)) * decay(t, 0.25);
    },
  },
  harp: {
    ...PLAIN,
    release: 0.7,
    level: 0.75,
    pan: 0.3,
    reverb: 0.45,
    tone: (hertz) => (t) =>
      sine(hertz * t + 0.22 * decay(t, 0.15) * sine(hertz * t + 0.1)) * decay(t, 0.5),
  },
  bell: {
    ...STRUCK,
    release: 1.1,
    level: 0.7,
    pan: 0.25,
    reverb: 0.6,
    tone: (hertz) => (t) =>
      sine(hertz * t + 0.13 * decay(t, 0.25) * sine(hertz * 4.004 * t)) * decay(t, 0.55),
  },
  marimba: {
    ...STRUCK,
    release: 0.35,
    level: 0.85,
    pan: -0.25,
    reverb: 0.3,
    tone: (hertz) => (t) =>
      sine(hertz * t) * decay(t, 0.2) + 0.45 * sine(hertz * 4 * t) * decay(t, 0.035),
  },

  kick: {
    ...STRUCK,
    release: 0.32,
    level: 1.15,
    reverb: 0,
    tone: () => (t) => Math.tanh(2 * drumHead(t, 52, 170, 0.022) * decay(t, 0.1)),
  },
  snare: {
    ...STRUCK,
    release: 0.3,
    level: 0.75,
    reverb: 0.3,
    tone() {
      const wires = filteredNoise(900);
      return (t) =>
        Math.tanh(drumHead(t, 185, 90, 0.015) * decay(t, 0.05) + 1.6 * wires() * decay(t, 0.08));
    },
  },
  clap: {
    ...STRUCK,
    release: 0.3,
    level: 0.55,
    reverb: 0.4,
    tone() {
      const [hands, filter] = [filteredNoise(800), lowpass(0.7)];
      const claps = (t: number): number =>
        t < 0.03 ? decay(t % 0.01, 0.004) : decay(t - 0.03, 0.06);
      return (t) => Math.tanh(3 * filter(hands(), 2200) * claps(t));
    },
  },
  hat: { ...STRUCK, release: 0.09, level: 0.17, pan: 0.3, tone: cymbal(0.025, 5500) },
  open: { ...STRUCK, release: 0.4, level: 0.22, pan: 0.3, tone: cymbal(0.14, 5000) },
  crash: { ...STRUCK, release: 1.8, level: 0.4, pan: -0.3, reverb: 0.3, tone: cymbal(0.7, 2800) },
  tom: { ...STRUCK, release: 0.4, level: 0.85, pan: -0.2, reverb: 0.3, tone: tom(135) },
  timpani: { ...STRUCK, release: 0.7, level: 1, pan: 0.15, reverb: 0.45, tone: tom(82) },
};
