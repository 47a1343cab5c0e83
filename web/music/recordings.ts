// Turns a score into audio buffers, with the synthesiser or from a file.
import { soundFrom } from "../kit/sounds";
import { config } from "../page";
import type { Score } from "../protocol";
import { type MusicRequest, type MusicResponse, RATE, type Samples } from "./score";

export interface Recording {
  /** The stems have the same length. Each plays once the music's level reaches its `enters`. */
  stems: { enters: number; buffer: AudioBuffer }[];
  gain: number;
}

type Stem = Recording["stems"][number];

const SLICE = 2 ** 17; // samples copied at a time: a whole stem at once would cost a frame

let synth: Worker | undefined;

async function stemOf(enters: number, ...channels: [Samples, Samples]): Promise<Stem> {
  const { length } = channels[0];
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE });
  for (const [channel, samples] of channels.entries()) {
    for (let at = 0; at < length; at += SLICE) {
      if (at) await new Promise((resume) => setTimeout(resume));
      buffer.copyToChannel(samples.subarray(at, at + SLICE), channel, at);
    }
  }
  return { enters, buffer };
}

function synthesise(score: Score, loop: boolean): Promise<Recording> {
  const { port1, port2: reply } = new MessageChannel();
  synth ??= new Worker(config.synth, { type: "module" }); // if it fails to load, no music
  synth.postMessage({ score, loop, reply } satisfies MusicRequest, [reply]);
  const stems: Promise<Stem>[] = [];
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<MusicResponse>) => {
      if ("gain" in data) {
        port1.close();
        resolve(Promise.all(stems).then((copied) => ({ stems: copied, gain: data.gain })));
      } else stems.push(stemOf(data.enters, data.left, data.right));
    };
  });
}

export async function record(
  context: BaseAudioContext,
  score: Score,
  loop: boolean,
): Promise<Recording> {
  if (score.file) {
    return { stems: [{ enters: 0, buffer: await soundFrom(context, score.file) }], gain: 1 };
  }
  return synthesise(score, loop);
}
