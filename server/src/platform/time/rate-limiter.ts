import { DAY, SECOND, type Clock } from './clock.ts';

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

/** A rate limit for each of many keys, such as players. A key is forgotten once it is rested. */
export class RateLimiter {
  /** In order of last use, so that the rested ones are at the front. */
  private readonly buckets = new Map<string, { bucket: TokenBucket; usedAt: number }>();

  constructor(
    private readonly clock: Clock,
    readonly perSecond: number,
    private readonly burst: number,
  ) {}

  static daily(clock: Clock, limit: number): RateLimiter {
    return new RateLimiter(clock, (limit * SECOND) / DAY, limit);
  }

  /** @returns whether the key was within its limit */
  take(key: string): boolean {
    const now = this.clock.now();
    const bucket =
      this.buckets.get(key)?.bucket ?? new TokenBucket(this.clock, this.perSecond, this.burst);
    this.buckets.delete(key);
    for (const [oldKey, { usedAt }] of this.buckets) {
      if (now - usedAt < (this.burst / this.perSecond) * SECOND) break;
      this.buckets.delete(oldKey);
    }
    this.buckets.set(key, { bucket, usedAt: now });
    return bucket.take();
  }

  /** Undoes a `take` that turned out not to count. */
  giveBack(key: string): void {
    this.buckets.get(key)?.bucket.giveBack();
  }
}
