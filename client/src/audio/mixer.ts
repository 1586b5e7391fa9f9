import type { Sound } from '#shared/bridge/sound';
import type { SettingValues } from '../settings/setting-values.ts';
import { CUES, type Cue } from './cues.ts';
import type { Stereo } from './music.ts';
import { SAMPLE_RATE } from './sample-rate.ts';
import { renderSound, type Samples } from './synth.ts';

export type Volumes = Pick<SettingValues, 'musicVolume' | 'effectsVolume'>;

/** The same sound twice within this many seconds would only be louder. */
const REPEAT_SECONDS = 0.04;
/** How slowly a volume follows its setting, in seconds, so that a change does not crackle. */
const GLIDE_SECONDS = 0.02;
const FADE_IN_SECONDS = 2;
/** It only keeps many sounds at once from clipping. */
const LIMITER = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };

function bufferOf(...channels: [Samples, ...Samples[]]): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: SAMPLE_RATE,
  });
  for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel);
  return buffer;
}

/** Plays the effects and the music, each at its own volume. */
export class Mixer {
  readonly #context: AudioContext;
  readonly #effects: GainNode;
  readonly #music: GainNode;
  readonly #rendered = new WeakMap<Sound, { buffer: Promise<AudioBuffer>; playedAt: number }>();
  #musicBegun = false;

  constructor(context: AudioContext, volumes: Volumes) {
    this.#context = context;
    this.#effects = new GainNode(context, { gain: volumes.effectsVolume });
    this.#music = new GainNode(context, { gain: volumes.musicVolume });
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.#effects.connect(limiter);
    this.#music.connect(limiter).connect(context.destination);
    this.setVolumes(volumes);
  }

  setVolumes({ musicVolume, effectsVolume }: Volumes): void {
    const now = this.#context.currentTime;
    this.#effects.gain.setTargetAtTime(effectsVolume, now, GLIDE_SECONDS);
    this.#music.gain.setTargetAtTime(musicVolume, now, GLIDE_SECONDS);
    if (musicVolume > 0 && !this.#musicBegun) this.#beginMusic();
  }

  /** What cannot sound now is dropped, or a backlog would burst out later. */
  play(wanted: Sound | Cue): void {
    const context = this.#context;
    if (context.state !== 'running') return;
    const sound = typeof wanted === 'string' ? CUES[wanted] : wanted;
    const last = this.#rendered.get(sound);
    if (last && context.currentTime - last.playedAt < REPEAT_SECONDS) return;
    const buffer = last?.buffer ?? this.#load(sound);
    this.#rendered.set(sound, { buffer, playedAt: context.currentTime });
    buffer.then(
      (loaded) => {
        const source = new AudioBufferSourceNode(context, { buffer: loaded });
        source.connect('file' in sound ? this.#quieter(sound.volume) : this.#effects);
        source.start();
      },
      () => this.#rendered.delete(sound),
    );
  }

  async #load(sound: Sound): Promise<AudioBuffer> {
    if (!('file' in sound)) return bufferOf(renderSound(sound));
    return this.#context.decodeAudioData(await (await fetch(sound.file)).arrayBuffer());
  }

  #quieter(gain: number): GainNode {
    const node = new GainNode(this.#context, { gain });
    node.connect(this.#effects);
    return node;
  }

  #beginMusic(): void {
    this.#musicBegun = true;
    const context = this.#context;
    const worker = new Worker(new URL('./music-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Stereo>) => {
      worker.terminate();
      const source = new AudioBufferSourceNode(context, { buffer: bufferOf(...data), loop: true });
      const fade = new GainNode(context, { gain: 0 });
      fade.gain
        .setValueAtTime(0, context.currentTime)
        .linearRampToValueAtTime(1, context.currentTime + FADE_IN_SECONDS);
      source.connect(fade).connect(this.#music);
      source.start();
    };
    worker.onerror = () => {
      this.#musicBegun = false;
    };
  }
}
