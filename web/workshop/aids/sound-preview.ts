// Plays a `Sound` or `Music` that the frame has evaluated, with the games' own synthesiser. It
// plays in this page, since a browser lets only the frame that was clicked start sound.
import { type Effect, type MusicResponse, RATE } from "../../music/score";
import type { Score, Sound } from "../../protocol";
import { Refused } from "../../shell/phrases";
import { siteFile } from "../downloads";
import { bytesOf, type Files } from "../files";

const LONGEST = 180; // seconds
const LONGEST_WAIT = 20_000; // milliseconds, for the synthesiser
const LOUDNESS = 0.6;

type Playable = { sound: Sound } | { score: Score };
type Mix = { buffers: AudioBuffer[]; gain: number };

function bufferOf(sampleRate: number, ...channels: Float32Array<ArrayBuffer>[]): AudioBuffer {
  const length = channels[0]?.length ?? 1;
  const buffer = new AudioBuffer({ sampleRate, length, numberOfChannels: channels.length });
  for (const [n, samples] of channels.entries()) buffer.copyToChannel(samples, n);
  return buffer;
}

/** The frame is not trusted, so nothing that it describes may take much memory. */
function isWithinLimits(playable: Playable): boolean {
  const short = (seconds: number): boolean => seconds >= 0 && seconds <= LONGEST;
  if ("sound" in playable) return [2, 3, 4, 10].every((n) => short(Number(playable.sound[n])));
  const { length, pulse, layers } = playable.score;
  const held = layers.flatMap(({ notes }) => notes.map((note) => note[3] * pulse));
  const sum = held.reduce((all, each) => all + each, 0);
  return short(length * pulse) && layers.length <= 16 && held.every(short) && sum < 40 * LONGEST;
}

async function synthesise(playable: Playable, stop: AbortSignal): Promise<Mix> {
  const address = URL.createObjectURL(await siteFile("synth.js"));
  const worker = new Worker(address, { type: "module" });
  const { port1, port2: reply } = new MessageChannel();
  const buffers: AudioBuffer[] = [];
  return new Promise<Mix>((done, fail) => {
    const giveUp = () => fail(new Refused("cannot-play"));
    stop.addEventListener("abort", giveUp);
    setTimeout(giveUp, LONGEST_WAIT);
    worker.onerror = giveUp;
    port1.onmessage = ({ data }: MessageEvent<Effect | MusicResponse>) => {
      if ("left" in data) buffers.push(bufferOf(RATE, data.left, data.right));
      else if ("gain" in data) done({ buffers, gain: data.gain });
      else done({ buffers: [bufferOf(data.sampleRate, data.samples)], gain: 1 });
    };
    worker.postMessage(
      "sound" in playable
        ? { sound: playable.sound, reply }
        : { score: playable.score, loop: false, reply },
      [reply],
    );
  }).finally(() => {
    worker.terminate();
    port1.close();
    URL.revokeObjectURL(address);
  });
}

export const decodeSound = (bytes: Uint8Array): Promise<AudioBuffer> =>
  new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice().buffer);

async function mixOf(playable: Playable, files: Files, stop: AbortSignal): Promise<Mix> {
  const file = "sound" in playable ? playable.sound[12] : playable.score.file;
  if (!file && !isWithinLimits(playable)) throw new Refused("cannot-play");
  if (!file) return synthesise(playable, stop);
  const name = `assets/${file}`;
  const buffer = await decodeSound(bytesOf(files.get(name) ?? "")).catch(() => {
    throw new Refused(files.has(name) ? "not-a-sound" : "no-such-file", { name });
  });
  return { buffers: [buffer], gain: 1 };
}

/** Call it within the click. It settles when the sound has ended, or has been stopped. */
export async function listenTo(
  answer: Promise<unknown>,
  files: Files,
  stop: AbortSignal,
): Promise<void> {
  const context = new AudioContext();
  try {
    const playable = (await answer) as Playable;
    const { buffers, gain } = await mixOf(playable, files, stop);
    if (stop.aborted) return;
    const volume = "sound" in playable ? Math.min(1, Math.abs(playable.sound[11])) : 1;
    const out = new GainNode(context, { gain: gain * volume * LOUDNESS });
    out.connect(context.createDynamicsCompressor()).connect(context.destination);
    await new Promise((onended) => {
      stop.addEventListener("abort", onended);
      for (const buffer of buffers) {
        const source = Object.assign(new AudioBufferSourceNode(context, { buffer }), { onended });
        source.connect(out);
        source.start();
      }
    });
  } finally {
    void context.close();
  }
}
