import type { Quality } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';

const STORAGE_KEY = 'arcadehub.auto-quality';
/** Under 40 frames a second. */
const SLOW_FRAME_MS = 25;
/** A level is judged on at least this long a time and this many frames, so a hitch cannot sink it. */
const TRIAL_MS = 1000;
const TRIAL_FRAMES = 8;

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The level to draw at. On `auto` it drops while frames are slow, and stays down on later visits. */
export class QualityGovernor {
  level: Quality;
  private frames: number[] = [];
  private trialMs = 0;

  /** @param storage reached through a function, since a browser that forbids storage throws */
  constructor(
    private readonly wanted: Quality | 'auto',
    private readonly storage: () => Store = () => localStorage,
  ) {
    this.level = wanted === 'auto' ? 'high' : wanted;
    this.withStorage((storage) => {
      const saved = storage.getItem(STORAGE_KEY);
      // Playing at a chosen level gives `auto` a fresh start.
      if (wanted !== 'auto') storage.removeItem(STORAGE_KEY);
      else if (saved === 'low' || saved === 'medium') this.level = saved;
    });
  }

  /** @returns whether this frame made the level drop */
  record(frameMs: number): boolean {
    if (this.wanted !== 'auto' || this.level === 'low') return false;
    this.frames.push(frameMs);
    this.trialMs += frameMs;
    if (this.trialMs < TRIAL_MS || this.frames.length < TRIAL_FRAMES) return false;

    const sorted = this.frames.sort((a, b) => a - b);
    this.frames = [];
    this.trialMs = 0;
    if (at(sorted, Math.floor(sorted.length / 2)) <= SLOW_FRAME_MS) return false;
    this.level = this.level === 'high' ? 'medium' : 'low';
    this.withStorage((storage) => {
      storage.setItem(STORAGE_KEY, this.level);
    });
    return true;
  }

  private withStorage(use: (storage: Store) => void): void {
    try {
      use(this.storage());
    } catch {
      // With no storage, each match finds its level anew.
    }
  }
}
