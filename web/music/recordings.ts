// Gets a score as sound: from the synthesiser, which is fetched when first needed, or from a file.
import { assetUrl, config } from "../page";
import type { Score } from "../protocol";
import { type Delivery, type Order, RATE } from "./score";

export interface Recording {
  /** All of one length. Each is heard from the level at which it `enters`. */
  stems: { enters: number; buffer: AudioBuffer }[];
  gain: number;
}

let synth: Worker | undefined;

function synthesise(score: Score, loop: boolean): Promise<Recording> {
  const { port1, port2: reply } = new MessageChannel();
  synth ??= new Worker(config.synth, { type: "module" }); // if it never arrives, play is silent
  synth.postMessage({ score, loop, reply } satisfies Order, [reply]);
  const stems: Recording["stems"] = [];
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Delivery>) => {
      if ("gain" in data) {
        port1.close();
        return resolve({ stems, gain: data.gain });
      }
      const { enters, left, right } = data;
      const buffer = new AudioBuffer({
        length: left.length,
        numberOfChannels: 2,
        sampleRate: RATE,
      });
      buffer.copyToChannel(left, 0);
      buffer.copyToChannel(right, 1);
      stems.push({ enters, buffer });
    };
  });
}

export async function record(
  context: BaseAudioContext,
  score: Score,
  loop: boolean,
): Promise<Recording> {
  if (!score.file) return synthesise(score, loop);
  const response = await fetch(assetUrl(score.file));
  const buffer = await context.decodeAudioData(await response.arrayBuffer()).catch(() => {
    throw new Error(`This browser cannot play "${score.file}" as music.`);
  });
  return { stems: [{ enters: 0, buffer }], gain: 1 };
}
