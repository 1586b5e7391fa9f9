import { setImmediate } from 'node:timers/promises';
import type { Match } from '#shared/kit/match';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import type { Rules } from '#shared/kit/rules';
import { isOutage } from '#server/platform/database/failures';
import type { Platform } from '#server/platform/platform';
import type { InstalledGame } from '#server/records/games/catalog';
import type { InstalledGames } from '#server/records/games/installed-games';
import { MatchEntity } from '#server/records/matches/subject';
import { discardJournal, orphans, readJournal, takeOver, type Claim } from './journal-store.ts';
import type { MatchOpening } from './match-opening.ts';

/** Other matches are being played meanwhile. */
const SLICE_MS = 3;

/** A match as its journal left it. */
export interface Rebuilt {
  claim: Claim;
  opening: MatchOpening;
  match: Match;
  game: InstalledGame;
}

interface Parts extends Pick<Platform, 'database' | 'logger' | 'membership'> {
  installed: InstalledGames;
  runner: { reopen(rebuilt: Rebuilt): Promise<void> };
}

function stepUntil(playback: Playback, until: number): void {
  do playback.step();
  while (!playback.done && performance.now() < until);
}

async function replay(rules: Rules, record: MatchRecord): Promise<Match> {
  const playback = new Playback(rules, record);
  while (!playback.done) {
    await setImmediate();
    const until = performance.now() + SLICE_MS;
    stepUntil(playback, until);
    playback.match.takeEvents();
  }
  return playback.match;
}

/** Takes over the matches whose owner is gone, and opens their rooms again here. */
export class Recovery {
  /** Kept over an outage, since a match that has become ours is no orphan at the next look. */
  private readonly unfinished = new Map<string, Claim>();

  constructor(private readonly parts: Parts) {}

  async sweep(): Promise<void> {
    const { database, membership } = this.parts;
    for (const { owner, ...orphan } of await database.read(orphans)) {
      // A process that wakes with its lease lapsed still plays whatever nobody has taken.
      if (owner !== membership.id) this.unfinished.set(orphan.id, orphan);
    }
    for (const orphan of this.unfinished.values()) {
      if (membership.draining) return;
      const claim = await database.transaction((queries) =>
        takeOver(queries, orphan, membership.id),
      );
      if (claim && !(await this.recover(claim))) {
        await database.transaction((queries) => discardJournal(queries, claim));
      }
      this.unfinished.delete(orphan.id);
    }
  }

  /** @returns whether the match goes on */
  private async recover(claim: Claim): Promise<boolean> {
    const { database, installed, runner, logger } = this.parts;
    const matchId = claim.id;
    try {
      const journal = await database.read(async (queries) =>
        (await queries.existsBy(MatchEntity, { id: matchId }))
          ? undefined
          : readJournal(queries, matchId),
      );
      if (!journal) return false;
      const { opening, record } = journal;
      const game = await installed.version(record.game, opening.package);
      const match = await replay(game.handler.rules, record);
      await runner.reopen({ claim, opening, match, game });
      logger.info({ matchId, tick: match.tick }, 'A match was rebuilt from its journal');
      return true;
    } catch (error) {
      if (isOutage(error)) throw error;
      logger.error({ err: error, matchId }, 'A match cannot be rebuilt, and ends with no result');
      return false;
    }
  }
}
