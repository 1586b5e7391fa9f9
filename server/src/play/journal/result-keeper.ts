import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { MatchResult } from '#shared/protocol/matches';
import { describeFailure, isOutage } from '#server/platform/database/failures';
import { jsonFilesIn } from '#server/platform/files/json-files';
import { writeWhole } from '#server/platform/files/whole-file';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import { SECOND } from '#server/platform/time/clock';
import {
  finishedMatchShape,
  togetherIn,
  type FinishedMatch,
} from '#server/records/matches/finished-match';
import type { Results } from '#server/records/results/results';
import { closeJournal, MatchMoved } from './journal-store.ts';

const RETRY_MS = SECOND;

const waitingShape = z.object({ epoch: z.int(), match: finishedMatchShape });

export type WaitingResult = z.infer<typeof waitingShape>;

interface Parts extends Pick<Platform, 'clock' | 'logger'> {
  results: Results;
  /** Reaches every process, so that a waiting result does not depend on the life of one. */
  waitingResults: Pick<Topic<WaitingResult>, 'publish' | 'listen'>;
}

/** Ratings and achievements are for the database to work out. */
function resultSoFar(match: FinishedMatch): MatchResult {
  const { id, game, rated, abandoned, startedAt, endedAt, seats, ending } = match;
  const together = togetherIn(match);
  const unknown = { deleted: false, eloBefore: null, eloAfter: null, achievements: [] };
  const players = seats.map(({ username, bot, team, place, score }) => {
    return { username, bot, team, place: abandoned ? null : place, score, ...unknown };
  });
  const marks = {
    pending: true as const,
    ...(abandoned && { abandoned }),
    ...(together && { together }),
    ...(ending && { ending }),
    ...(match.package !== undefined && { package: match.package }),
  };
  return { id, game, rated, ...marks, startedAt, endedAt, players };
}

/** Makes each result safe: in the database, or in a file until the database is back. */
export class ResultKeeper {
  private readonly folder: string;

  constructor(
    dataDir: string,
    private readonly parts: Parts,
  ) {
    this.folder = join(dataDir, 'waiting-results');
    // A copy that cannot be written is no loss: the match's own process has one.
    parts.waitingResults.listen((waiting) => void this.write(waiting).catch(() => undefined));
  }

  /** Throws `MatchMoved` when the match is no longer this process's to decide. */
  async keep(match: FinishedMatch, epoch: number): Promise<MatchResult> {
    const { clock, logger, waitingResults } = this.parts;
    for (let tries = 0; ; tries++) {
      try {
        return await this.store(match, epoch, false);
      } catch (error) {
        if (!isOutage(error)) throw error;
      }
      // To a process that froze in mid-write, its own absence looks like the database's. Only a
      // second try tells, and no result may be announced of a match that has moved meanwhile.
      if (tries === 0) continue;
      try {
        await this.write({ match, epoch });
        waitingResults.publish({ match, epoch });
        logger.warn({ matchId: match.id }, 'A result waits on disk for the database');
        return resultSoFar(match);
      } catch (error) {
        const cause = describeFailure(error);
        if (tries === 1) logger.error({ matchId: match.id }, `A result waits in memory: ${cause}`);
      }
      await new Promise<void>((resolve) => clock.after(RETRY_MS, resolve));
    }
  }

  /** Stores the results that wait, oldest first. Processes that share the folder may both do so. */
  async storeWaiting(): Promise<void> {
    for await (const [file, text] of jsonFilesIn(this.folder)) {
      try {
        const { match, epoch } = waitingShape.parse(JSON.parse(text));
        const stored = await this.store(match, epoch, true);
        if (stored.endedAt !== match.endedAt && !match.abandoned) {
          throw new Error('the match went on to another result');
        }
        await rm(file, { force: true });
      } catch (error) {
        if (isOutage(error)) throw error;
        // The match is being played on elsewhere, and may yet be abandoned.
        if (error instanceof MatchMoved) continue;
        const cause = describeFailure(error);
        await rename(file, `${file}.refused`);
        this.parts.logger.error(`The result in ${file}.refused was not stored: ${cause}`);
      }
    }
  }

  private store(match: FinishedMatch, epoch: number, announced: boolean): Promise<MatchResult> {
    const claim = { id: match.id, epoch };
    return this.parts.results.store(match, (queries) => closeJournal(queries, claim, announced));
  }

  private async write({ match, epoch }: WaitingResult): Promise<void> {
    const file = join(this.folder, `${Date.parse(match.endedAt)}-${match.id}.json`);
    await writeWhole(file, (part) => writeFile(part, JSON.stringify({ epoch, match })));
  }
}
