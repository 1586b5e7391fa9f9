import { LIMITS } from '#shared/protocol/limits';
import type { Action } from './match-feed.ts';

const SPACING_MS = 1000 / LIMITS.inputsPerSecond;
/** Half of what the server allows, since the network may bunch up inputs that left apart. */
const BURST = LIMITS.inputBurst / 2;

/** Numbers inputs and sends them at once. Past the limit, only the latest waits for its turn. */
export class InputSender {
  private seq = 0;
  /** When everything sent so far would have gone, at the steady rate. */
  private caughtUpMs = -Infinity;
  private waiting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (action: Action) => void) {}

  send(input: unknown): void {
    this.dropWaiting();
    const waitMs = this.caughtUpMs - (BURST - 1) * SPACING_MS - performance.now();
    if (waitMs <= 0) {
      this.sendNow(input);
      return;
    }
    this.waiting = setTimeout(() => {
      this.sendNow(input);
    }, waitMs);
  }

  dropWaiting(): void {
    clearTimeout(this.waiting);
  }

  private sendNow(input: unknown): void {
    this.caughtUpMs = Math.max(this.caughtUpMs, performance.now()) + SPACING_MS;
    this.deliver({ input, seq: ++this.seq });
  }
}
