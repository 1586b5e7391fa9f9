import type { Logger } from 'pino';
import type { Violation } from '#shared/protocol/cheats';
import { refusal, type Refusal } from '#shared/protocol/errors';
import type { Bans } from '#server/people/bans/bans';
import type { Database } from '#server/platform/database/connection';
import type { Metrics } from '#server/platform/telemetry/metrics';
import type { Clock } from '#server/platform/time/clock';
import { logViolation, penaltyOf, SAME_STRIKE_MS } from './cheat-log.ts';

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
  /** By player, oldest first. */
  private readonly windows = new Map<string, StrikeWindow>();

  constructor(
    private readonly parts: { database: Database; clock: Clock; bans: Bans; metrics: Metrics },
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

  private async punish(offence: Offence, at: number): Promise<void> {
    const { playerId, violation, game, matchId, problem, logger } = offence;
    const evidence = { problem, sent: excerptOf(offence.sent) };
    const finding = { playerId, violation, game, matchId, at, details: JSON.stringify(evidence) };
    const entry = await this.parts.database.transaction((queries) =>
      logViolation(queries, finding),
    );
    if (!entry) return;
    const { strike } = entry;
    const penalty = penaltyOf(strike);
    logger.warn({ playerId, violation, matchId, evidence, strike, penalty }, 'A violation');
    if (!entry.opensStrike) return;
    offence.warn(refusal(violation, { strike }));
    if (penalty === 'warning') return;
    await this.parts.bans.impose({ playerId, kind: 'kick', reason: violation }, KICK_SECONDS);
  }
}
