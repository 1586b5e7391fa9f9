import { performance } from 'node:perf_hooks';
import type { IncomingMessage } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Settings } from '../settings/settings.ts';
import { networkOf } from '../settings/trust-proxy.ts';
import { DAY, SECOND, type Clock } from '../time/clock.ts';
import { RateLimiter } from '../time/rate-limiter.ts';
import type { Identity, Route } from './route.ts';

/** An address's allowances, for each of the players that may be behind it. */
const READS = { perMinute: 60, burst: 20 };
const WRITES = { perMinute: 3, burst: 12 };
const NEW_NAMES = { perMinute: 4 / (24 * 60), burst: 4 };
const SOCKETS = { perMinute: 30, burst: 40 };

/** A write costs the ticks' thread some 3 ms, so one address's are spread out, past a few at once. */
const WRITE_PACE = { gapMs: 10, crowd: 500, burstMs: 100, maxWaitMs: 10_000 };

function givesReservation({ answer }: Route): boolean {
  return answer instanceof z.ZodObject && 'reservation' in answer.shape;
}

/** The public port's rate limits: by player for a signed-in call, and by address for the rest. */
export class CallLimits {
  readonly newNames: RateLimiter;
  /** By address: when its next write may begin. */
  private readonly nextWrite = new LRUCache<string, number>({ max: 10_000 });
  private readonly reads: RateLimiter;
  private readonly writes: RateLimiter;
  private readonly sockets: RateLimiter;
  private readonly players: RateLimiter;
  /** An unused reservation lapses after 15 s, so this also bounds how many a player holds. */
  private readonly reservations: RateLimiter;

  constructor(
    clock: Clock,
    private readonly settings: Settings,
  ) {
    const crowd = settings.PLAYERS_PER_ADDRESS;
    const shared = ({ perMinute, burst }: typeof READS): RateLimiter =>
      new RateLimiter(clock, (perMinute * crowd) / 60, burst * crowd);
    this.newNames = shared(NEW_NAMES);
    this.reads = shared(READS);
    this.writes = shared(WRITES);
    this.sockets = shared(SOCKETS);
    this.players = new RateLimiter(clock, LIMITS.callsPerSecond, LIMITS.callBurst);
    this.reservations = new RateLimiter(
      clock,
      LIMITS.reservationsPerSecond,
      LIMITS.reservationBurst,
    );
  }

  async pace(request: IncomingMessage, { method, readsOnly }: Route): Promise<void> {
    if (method === 'get' || readsOnly) return;
    const { gapMs, crowd, burstMs, maxWaitMs } = WRITE_PACE;
    const [network, now] = [this.networkOf(request), performance.now()];
    const due = Math.max(now - burstMs, this.nextWrite.get(network) ?? 0);
    if (due - now > maxWaitMs) throw new Refused('server_busy');
    this.nextWrite.set(
      network,
      due + gapMs * Math.min(1, crowd / this.settings.PLAYERS_PER_ADDRESS),
    );
    if (due > now) await setTimeout(due - now);
  }

  /** Counts a call, or refuses it. A load balancer's health check is never refused. */
  charge(request: IncomingMessage, route: Route, player: Identity | undefined): void {
    if (!route.path.startsWith('/api/')) return;
    if (player) {
      if (this.players.take(player.id)) return;
      throw new Refused('too_fast', { limit: LIMITS.callsPerSecond });
    }
    const network = this.networkOf(request);
    // Each kind of write has its own limit, so that a flood of one does not stop sign-ins.
    const [limiter, key] =
      route.method === 'get' ? [this.reads, network] : [this.writes, `${network} ${route.path}`];
    if (limiter.take(key)) return;
    throw new Refused('address_too_fast', {
      limit: Math.round(limiter.perSecond * 60),
      seconds: Math.ceil(1 / limiter.perSecond),
    });
  }

  /** Runs a call, and counts the reservation that it gives, if it gives one. */
  run(route: Route, player: Identity | undefined, handle: () => unknown): unknown {
    return player && givesReservation(route) ? this.reserving(player, handle) : handle();
  }

  async reserving(player: Identity, handle: () => unknown): Promise<unknown> {
    if (!this.reservations.take(player.id)) {
      throw new Refused('too_fast', { limit: LIMITS.reservationsPerSecond });
    }
    try {
      return await handle();
    } catch (error) {
      this.reservations.giveBack(player.id);
      throw error;
    }
  }

  /** Counts a new account, or refuses it. */
  takeName(network: string): void {
    const { newNames } = this;
    if (newNames.take(network)) return;
    throw new Refused('too_many_names', {
      limit: Math.round((newNames.perSecond * DAY) / SECOND),
      seconds: Math.ceil(1 / newNames.perSecond),
    });
  }

  networkOf(request: IncomingMessage): string {
    return networkOf(request, this.settings.TRUST_PROXY);
  }

  /** Counts a new WebSocket. @returns whether its address is within the limit */
  admitsSocket(request: IncomingMessage): boolean {
    return this.sockets.take(this.networkOf(request));
  }
}
