import { SECOND, type Clock } from './clock.ts';

/** A rate limit that allows bursts. */
export class TokenBucket {
  private tokens: number;
  private filledAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
    this.filledAt = clock.now();
  }

  /** @returns whether there was a token to take */
  take(): boolean {
    const now = this.clock.now();
    const earned = ((now - this.filledAt) * this.perSecond) / SECOND;
    this.tokens = Math.min(this.burst, this.tokens + earned);
    this.filledAt = now;
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }

  giveBack(): void {
    this.tokens++;
  }
}
