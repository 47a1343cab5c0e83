import { soundFrom } from "./kit/sounds";
import type { Sound } from "./protocol";
import { musicVolume, onSettings, settings } from "./shell/settings";

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };
const SHORTEST_REPEAT = 0.035; // seconds; twenty equal hits on one tick sound as one

interface Voice {
  sound: Sound;
  rendering?: Promise<void>;
  buffer?: AudioBuffer;
  lastPlayed: number;
  lastPitch: number;
}

const voices: Voice[] = [];
let synth: typeof import("zzfx").ZZFX | undefined;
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
  synth ??= (await import("zzfx")).ZZFX; // importing it makes the audio context
  const context = synth.audioContext;
  speakers ??= connect(context);
  if (context.state !== "running") await context.resume();
  tell(speakers);
}

async function render(zzfx: NonNullable<typeof synth>, voice: Voice): Promise<void> {
  const { sound } = voice;
  const [pitch, wave, attack, sustain, release, slide, jump, after, noise, lowpass, echo] = sound;
  const file = sound[12];
  if (KIT && file) {
    voice.buffer = await soundFrom(zzfx.audioContext, file);
    return;
  }
  // ZzFX counts slides in 500 Hz a second, and takes a low-pass as minus half its cut-off.
  const tone = [1, 0, pitch, attack, sustain, release, WAVES[wave], 1, slide / 500, 0, jump, after];
  const colour = [0, noise, 0, 0, echo, 1, 0, 0, -Math.min(lowpass, 20_000) / 2];
  const samples = zzfx.buildSamples(...tone, ...colour);
  voice.buffer = zzfx.audioContext.createBuffer(1, samples.length, zzfx.sampleRate);
  voice.buffer.getChannelData(0).set(samples);
}

export function addVoice(sound: Sound): void {
  voices.push({ sound, lastPlayed: -1, lastPitch: 0 });
}

export async function playSound(number: number, pitch: number, volume: number): Promise<void> {
  if (!synth || !speakers || settings.muted || synth.audioContext.state !== "running") return;
  const context = synth.audioContext;
  const voice = voices[number] as Voice;
  if (pitch === voice.lastPitch && context.currentTime - voice.lastPlayed < SHORTEST_REPEAT) return;
  voice.lastPlayed = context.currentTime;
  voice.lastPitch = pitch;
  if (!voice.rendering) await (voice.rendering = render(synth, voice));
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
  document.addEventListener("visibilitychange", () => synth && !document.hidden && tryWaking());
}
