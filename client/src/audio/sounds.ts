import type { Sound } from '#shared/bridge/sound';
import type { Cue } from './cues.ts';
import type { Mixer, Volumes } from './mixer.ts';
import { SAMPLE_RATE } from './sample-rate.ts';

const CLICKABLE = 'a[href], button, summary, input:is([type=checkbox], [type=radio])';

/** With no device to play on, or no mixer to be had, the page is silent and nothing else changes. */
const staySilent = (): undefined => undefined;

/** The page's sound. What makes it loads at the first gesture. */
export class Sounds {
  #volumes: Volumes = { musicVolume: 0, effectsVolume: 0 };
  #context: AudioContext | undefined;
  #mixer: Promise<Mixer | undefined> | undefined;

  /** Call on every gesture: browsers allow sound only after one, and may suspend it again. */
  wake(): void {
    if (typeof AudioContext === 'undefined') return;
    const context = (this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE }));
    this.followVisibility();
    this.#mixer ??= import('./mixer.ts')
      .then(({ Mixer }) => new Mixer(context, this.#volumes))
      .catch(staySilent);
  }

  /** Call on every click in the page. */
  click({ target }: Event): void {
    this.wake();
    if (target instanceof Element && target.closest(CLICKABLE)) this.play('click');
  }

  /** A hidden tab is silent, and its music goes on from the same place when it is back. */
  followVisibility(): void {
    (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(staySilent);
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    void this.#mixer?.then((mixer) => mixer?.setVolumes(volumes));
  }

  play(sound: Sound | Cue): void {
    void this.#mixer?.then((mixer) => mixer?.play(sound));
  }
}
