import { soundFrom } from "./kit/sounds";
import type { Effect, EffectOrder } from "./music/score";
import { config } from "./page";
import type { Sound } from "./protocol";
import { musicVolume, onSettings, settings } from "./shell/settings";

const SHORTEST_REPEAT = 0.035; // seconds; twenty equal hits on one tick sound as one

interface Voice {
  sound: Sound;
  asked: boolean;
  buffer?: AudioBuffer;
  lastPlayed: number;
  lastPitch: number;
}

const voices: Voice[] = [];
let context: AudioContext | undefined;
let synth: Worker | undefined;
let speakers: Speakers | undefined;
let tell: (speakers: Speakers) => void = () => {};

/** Where sound goes in. The player's volumes apply after these. */
export interface Speakers {
  effects: GainNode;
  music: GainNode;
}

/** Runs whenever sound becomes possible. */
export function onAwake(listener: typeof tell): void {
  tell = listener;
}

function connect(context: AudioContext): Speakers {
  const effects = context.createGain();
  const music = context.createGain();
  const slider = context.createGain();
  music.connect(slider).connect(effects);
  effects.connect(context.createDynamicsCompressor()).connect(context.destination);
  onSettings(() => {
    effects.gain.value = settings.muted ? 0 : settings.volume ** 2;
    slider.gain.value = musicVolume() ** 2;
  });
  return { effects, music };
}

/** Browsers start sound only inside a gesture, and stop it again whenever the app is left. */
async function wake(): Promise<void> {
  context ??= new AudioContext();
  // Not the music's worker, where an effect would wait for a whole loop to be made.
  synth ??= new Worker(config.synth, { type: "module" });
  speakers ??= connect(context);
  if (context.state !== "running") await context.resume();
  tell(speakers);
}

/** If the worker never arrives, play is silent. */
function synthesise(sound: Sound): Promise<AudioBuffer> {
  const { port1, port2: reply } = new MessageChannel();
  synth?.postMessage({ sound, reply } satisfies EffectOrder, [reply]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: { samples, sampleRate } }: MessageEvent<Effect>) => {
      port1.close();
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      resolve(buffer);
    };
  });
}

export function addVoice(sound: Sound): void {
  voices.push({ sound, asked: false, lastPlayed: -1, lastPitch: 0 });
}

export async function playSound(number: number, pitch: number, volume: number): Promise<void> {
  if (!speakers || settings.muted || context?.state !== "running") return;
  const voice = voices[number] as Voice;
  const now = context.currentTime;
  if (pitch === voice.lastPitch && now - voice.lastPlayed < SHORTEST_REPEAT) return;
  voice.lastPlayed = now;
  voice.lastPitch = pitch;
  if (!voice.asked) {
    voice.asked = true;
    const file = voice.sound[12];
    voice.buffer = await (KIT && file ? soundFrom(context, file) : synthesise(voice.sound));
  }
  if (!voice.buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer: voice.buffer, playbackRate: pitch });
  const gain = new GainNode(context, { gain: voice.sound[11] * volume });
  source.connect(gain).connect(speakers.effects);
  source.start();
}

export function startAudio(): void {
  // A refusal only means that this gesture did not count, and the next one tries again.
  const tryWaking = (): void => void wake().catch(() => {});
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, tryWaking, { capture: true });
  }
  document.addEventListener("visibilitychange", () => context && !document.hidden && tryWaking());
}
