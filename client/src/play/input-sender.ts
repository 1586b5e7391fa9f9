import { LIMITS } from '#shared/protocol/limits';
import type { Action } from './match-feed.ts';

const SPACING_MS = 1000 / LIMITS.inputsPerSecond;
/** Half of what the server allows, since the network may bunch up inputs that left apart. */
const BURST = LIMITS.inputBurst / 2;
/** A second's worth. No hand gets this far ahead of the limit, and anything older would be stale. */
const MOST_WAITING = LIMITS.inputsPerSecond;

/** Called as an input leaves, for the tick that it should count at. */
type Stamp = (seq: number) => number | undefined;

/** Numbers inputs and sends them at once. Past the limit they wait their turn, in order. */
export class InputSender {
  private seq = 0;
  /** When everything sent so far would have gone, at the steady rate. */
  private caughtUpMs = -Infinity;
  private waiting: { input: unknown; stamp: Stamp | undefined }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (action: Action) => void) {}

  /** A connection may outlast a sender, and must never carry a number twice. */
  continueAfter(seq: number): void {
    this.seq = Math.max(this.seq, seq);
  }

  send(input: unknown, stamp?: Stamp): void {
    if (this.waiting.push({ input, stamp }) > MOST_WAITING) this.waiting.shift();
    this.flush();
  }

  dropWaiting(): void {
    clearTimeout(this.timer);
    this.waiting = [];
  }

  private flush(): void {
    clearTimeout(this.timer);
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const nowMs = performance.now();
      const waitMs = this.caughtUpMs - (BURST - 1) * SPACING_MS - nowMs;
      if (waitMs > 0) {
        this.timer = setTimeout(this.flush.bind(this), waitMs);
        return;
      }
      this.waiting.shift();
      this.caughtUpMs = Math.max(this.caughtUpMs, nowMs) + SPACING_MS;
      const seq = ++this.seq;
      const tick = next.stamp?.(seq);
      this.deliver({ input: next.input, seq, ...(tick === undefined ? {} : { tick }) });
    }
  }
}
