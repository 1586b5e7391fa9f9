import type { Refusal } from '#shared/kit/rules';
import type { Violation } from '#shared/protocol/cheats';
import { refusal } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/database';
import type { Logger } from '#server/platform/telemetry/logger';
import type { Metrics } from '#server/platform/telemetry/metrics';
import type { Clock } from '#server/platform/time/clock';
import type { Bans } from '#server/people/bans/bans';
import { penaltyOf } from './cheat-entity.ts';
import { logViolation, SAME_STRIKE_MS } from './cheat-log.ts';
import { excerptOf } from './excerpt.ts';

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
interface Spell {
  since: number;
  kinds: Set<Violation>;
  written: Promise<void>;
}

/** The strike policy. The database decides; what is kept here only spares it writes. */
export class Strikes {
  /** By player, oldest first. */
  private readonly spells = new Map<string, Spell>();

  constructor(
    private readonly parts: { database: Database; clock: Clock; bans: Bans; metrics: Metrics },
  ) {}

  /** Returns at once, and never throws. */
  report(offence: Offence): void {
    this.parts.metrics.countViolation(offence.violation);
    const now = Math.floor(this.parts.clock.now());
    const spell = this.spellOf(offence.playerId, now);
    if (spell.kinds.has(offence.violation)) return;
    spell.kinds.add(offence.violation);
    spell.written = spell.written
      .then(() => this.punish(offence, now))
      .catch((error: unknown) => {
        const { playerId, violation, matchId, logger } = offence;
        logger.error({ err: error, playerId, violation, matchId }, 'A strike could not be stored');
      });
  }

  private spellOf(playerId: string, now: number): Spell {
    for (const [id, { since }] of this.spells) {
      if (now - since < SAME_STRIKE_MS) break;
      this.spells.delete(id);
    }
    const known = this.spells.get(playerId);
    if (known) return known;
    const spell = { since: now, kinds: new Set<Violation>(), written: Promise.resolve() };
    this.spells.set(playerId, spell);
    return spell;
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
