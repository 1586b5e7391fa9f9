import type { Logger } from 'pino';
import type { Violation } from '#shared/protocol/cheats';
import { refusal, type Refusal } from '#shared/protocol/errors';
import type { Bans } from '#server/people/bans/bans';
import type { Evictions } from '#server/people/players/eviction';
import type { Database } from '#server/platform/database/connection';
import { isOutage } from '#server/platform/database/failures';
import type { Metrics } from '#server/platform/telemetry/metrics';
import { SECOND, type Clock } from '#server/platform/time/clock';
import { logViolation, penaltyOf, SAME_STRIKE_MS, type Finding } from './cheat-log.ts';

const MAX_VALUES = 50;
const MAX_CHARACTERS = 500;

/** The start of an untrusted message, as JSON text. Its size and its cost are both bounded. */
function excerptOf(message: unknown): string {
  let values = 0;
  const prune = (_: string, value: unknown): unknown => {
    if (++values > MAX_VALUES) return undefined;
    return typeof value === 'bigint' ? String(value) : value;
  };
  try {
    return JSON.stringify(message ?? null, prune).slice(0, MAX_CHARACTERS);
  } catch {
    // MessagePack can carry what JSON cannot, such as a cycle.
    return '(not JSON)';
  }
}

const KICK_SECONDS = 300;

export interface Offence {
  playerId: string;
  violation: Violation;
  game: string;
  matchId: string | null;
  problem: string;
  /** The message as it came. */
  sent: unknown;
  /** The room's. */
  logger: Logger;
  warn: (warning: Refusal) => void;
}

/** The five seconds from a player's violation, in which the database hears of each kind once. */
interface StrikeWindow {
  since: number;
  kinds: Set<Violation>;
  written: Promise<void>;
}

/** The strike policy. The database decides; what is kept here only spares it writes. */
export class Strikes {
  /** By player: how many of their strikes wait for the database. */
  private readonly waiting = new Map<string, number>();
  /** By player, oldest first. */
  private readonly windows = new Map<string, StrikeWindow>();

  constructor(
    private readonly parts: {
      database: Database;
      clock: Clock;
      bans: Bans;
      evictions: Evictions;
      metrics: Metrics;
    },
  ) {}

  /** Returns at once, and never throws. */
  report(offence: Offence): void {
    this.parts.metrics.violations.inc({ type: offence.violation });
    const now = Math.floor(this.parts.clock.now());
    const window = this.windowOf(offence.playerId, now);
    if (window.kinds.has(offence.violation)) return;
    window.kinds.add(offence.violation);
    window.written = window.written
      .then(() => this.punish(offence, now))
      .catch((error: unknown) => {
        const { playerId, violation, matchId, logger } = offence;
        logger.error({ err: error, playerId, violation, matchId }, 'A strike could not be stored');
      });
  }

  private windowOf(playerId: string, now: number): StrikeWindow {
    for (const [id, { since }] of this.windows) {
      if (now - since < SAME_STRIKE_MS) break;
      this.windows.delete(id);
    }
    const known = this.windows.get(playerId);
    if (known) return known;
    const window = { since: now, kinds: new Set<Violation>(), written: Promise.resolve() };
    this.windows.set(playerId, window);
    return window;
  }

  /** While the database is away a player is warned and kicked by this process's own count, and the strikes are stored later. */
  private async store(
    finding: Finding,
    { playerId, violation, warn }: Offence,
  ): ReturnType<typeof logViolation> {
    const { clock, database, evictions } = this.parts;
    let strike = 0;
    try {
      for (;;) {
        try {
          return await database.transaction((queries) => logViolation(queries, finding));
        } catch (error) {
          if (!isOutage(error)) throw error;
        }
        if (strike === 0) {
          this.waiting.set(playerId, (strike = (this.waiting.get(playerId) ?? 0) + 1));
          warn(refusal(violation, { strike }));
          if (penaltyOf(strike) !== 'warning')
            evictions.publish({
              playerId,
              reason: refusal('kicked', { seconds: KICK_SECONDS }),
              seat: 'lost',
            });
        }
        await new Promise<void>((resolve) => clock.after(SECOND, resolve));
      }
    } finally {
      if (strike > 0) this.waiting.delete(playerId);
    }
  }

  private async punish(offence: Offence, at: number): Promise<void> {
    const { playerId, violation, game, matchId, problem, logger } = offence;
    const evidence = { problem, sent: excerptOf(offence.sent) };
    const finding = { playerId, violation, game, matchId, at, details: JSON.stringify(evidence) };
    let isWarned = false;
    const warn: Offence['warn'] = (warning) => {
      if (!isWarned) offence.warn(warning);
      isWarned = true;
    };
    const entry = await this.store(finding, { ...offence, warn });
    if (!entry) return;
    const { strike } = entry;
    const penalty = penaltyOf(strike);
    logger.warn({ playerId, violation, matchId, evidence, strike, penalty }, 'A violation');
    if (!entry.opensStrike) return;
    warn(refusal(violation, { strike }));
    if (penalty === 'warning') return;
    await this.parts.bans.impose({ playerId, kind: 'kick', reason: violation }, KICK_SECONDS);
  }
}
