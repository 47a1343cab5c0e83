import { soundFrom } from "./kit/sounds";
import type { Effect, EffectOrder } from "./music/score";
import { config } from "./page";
import type { Sound } from "./protocol";
import { musicVolume, onSettings, settings } from "./shell/settings";

const SHORTEST_REPEAT = 0.035; // seconds; twenty equal hits on one tick sound as one

/** A sound that Python has described once, and from then on plays by its number. */
interface DefinedSound {
  sound: Sound;
  asked: boolean;
  buffer?: AudioBuffer;
  lastPlayed: number;
  lastPitch: number;
}

const definedSounds: DefinedSound[] = [];
let context: AudioContext | undefined;
let synth: Worker | undefined;
let speakers: Speakers | undefined;
let tell: (speakers: Speakers) => void = () => {};

/** The audio nodes that sounds connect to. The player's volume settings apply after these. */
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

/** Creating the audio context is slow, so it is done on the title. Nothing sounds until `wake`. */
export function openAudio(): AudioContext {
  // Effects have their own worker, so that they never wait for a music loop to be synthesised.
  synth ??= new Worker(config.synth, { type: "module" });
  return (context ??= new AudioContext());
}

/** Browsers start sound only inside a gesture, and stop it again whenever the app is left. */
async function wake(): Promise<void> {
  const context = openAudio();
  speakers ??= connect(context);
  if (context.state !== "running") await context.resume();
  tell(speakers);
}

/** If the worker fails to download, the game plays without sound. */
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

export function defineSound(sound: Sound): void {
  definedSounds.push({ sound, asked: false, lastPlayed: -1, lastPitch: 0 });
}

export async function playSound(number: number, pitch: number, volume: number): Promise<void> {
  if (!speakers || settings.muted || context?.state !== "running") return;
  const defined = definedSounds[number] as DefinedSound;
  const now = context.currentTime;
  if (pitch === defined.lastPitch && now - defined.lastPlayed < SHORTEST_REPEAT) return;
  defined.lastPlayed = now;
  defined.lastPitch = pitch;
  if (!defined.asked) {
    defined.asked = true;
    const file = defined.sound[12];
    defined.buffer = await (file ? soundFrom(context, file) : synthesise(defined.sound));
  }
  if (!defined.buffer) return;
  const source = new AudioBufferSourceNode(context, {
    buffer: defined.buffer,
    playbackRate: pitch,
  });
  const gain = new GainNode(context, { gain: defined.sound[11] * volume });
  source.connect(gain).connect(speakers.effects);
  source.start();
}

export function startAudio(): void {
  // A refusal only means that this gesture did not count, and the next one tries again.
  const tryWaking = (): void => void wake().catch(() => {});
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, tryWaking, { capture: true });
  }
  document.addEventListener("visibilitychange", () => speakers && !document.hidden && tryWaking());
}
