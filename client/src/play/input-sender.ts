import { LIMITS } from '#shared/protocol/limits';
import type { Action } from './match-feed.ts';

const SPACING_MS = 1000 / LIMITS.inputsPerSecond;
/** Half of what the server allows, since the network may bunch up inputs that left apart. */
const BURST = LIMITS.inputBurst / 2;
/** A second's worth. No hand gets this far ahead of the limit, and anything older would be stale. */
const MAX_QUEUED = LIMITS.inputsPerSecond;

/** Called as an input gets its number, and again if it grows, for the tick that it should count at. */
type Stamp = (seq: number, input: unknown) => number | undefined;
/** One input that does what two do, or undefined. */
type Join = (earlier: unknown, later: unknown) => unknown;

type Numbered = Action & { seq: number };

interface Waiting {
  input: unknown;
  stamp: Stamp | undefined;
  /** Of an input that is gathering others, which is numbered and stamped before it leaves. */
  action?: Numbered;
}

function stamped({ input, stamp }: Waiting, seq: number): Numbered {
  const tick = stamp?.(seq, input);
  return { input, seq, ...(tick === undefined ? {} : { tick }) };
}

/** Numbers inputs and sends them at once. Past the limit they wait their turn, in order. */
export class InputSender {
  private seq = 0;
  /** When everything sent so far would have gone, at the steady rate. */
  private caughtUpMs = -Infinity;
  private waiting: Waiting[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (action: Action) => void) {}

  /** A connection may outlast a sender, and must never carry a number twice. */
  continueAfter(seq: number): void {
    this.seq = Math.max(this.seq, seq);
  }

  send(input: unknown, stamp?: Stamp): void {
    if (this.waiting.push({ input, stamp }) > MAX_QUEUED) this.waiting.shift();
    this.flush();
  }

  /** Sends at the steady rate, joining what comes meanwhile. Each input is stamped at once. */
  gather(input: unknown, stamp: Stamp, join: Join): void {
    const last = this.waiting.at(-1);
    const joined = last?.action && join(last.action.input, input);
    if (last?.action && joined !== undefined) {
      last.action = stamped({ input: joined, stamp }, last.action.seq);
      return;
    }
    const action = stamped({ input, stamp }, ++this.seq);
    if (this.waiting.push({ input, stamp, action }) > MAX_QUEUED) this.waiting.shift();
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
      const gathering = next.action && this.waiting.length === 1;
      const waitMs = this.caughtUpMs - (gathering ? 0 : (BURST - 1) * SPACING_MS) - nowMs;
      if (waitMs > 0) {
        this.timer = setTimeout(this.flush.bind(this), waitMs);
        return;
      }
      this.waiting.shift();
      this.caughtUpMs = Math.max(this.caughtUpMs, nowMs) + SPACING_MS;
      this.deliver(next.action ?? stamped(next, ++this.seq));
    }
  }
}
