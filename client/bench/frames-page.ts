// Runs in the page, beside the built client: it taps keys, and logs the frames of live play.
import { logFrames } from './frame-log.ts';

/** They weave a snake clear of itself, move a paddle, and spin, shift and lower a piece. */
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowRight'];
const TICKS_PER_KEY = 5;

let playing = false;
let held: string | undefined;

function key(type: 'keydown' | 'keyup', code: string | undefined): void {
  if (code) dispatchEvent(new KeyboardEvent(type, { code, cancelable: true }));
}

logFrames(() => playing);
globalThis.watchFrame = (_frame, { phase, tick }) => {
  playing = phase === 'playing';
  const wanted = playing ? KEYS[Math.floor(tick / TICKS_PER_KEY) % KEYS.length] : undefined;
  if (wanted === held) return;
  const released = held;
  held = wanted;
  queueMicrotask(() => {
    key('keyup', released);
    key('keydown', wanted);
  });
};
