import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import { describeFailure, isOutage } from '#server/platform/database/failures';
import { jsonFilesIn } from '#server/platform/files/json-files';
import { writeWhole } from '#server/platform/files/whole-file';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import { MatchEntity } from '#server/records/matches/subject';
import { RoomEntity } from '../registry/room-entity.ts';
import { writeJournal, type Writing } from './journal-store.ts';
import { matchOpeningShape, type MatchOpening } from './match-opening.ts';

const spooledShape = z.object({
  owner: z.string(),
  writing: z.object({
    id: z.uuid(),
    epoch: z.int(),
    opening: matchOpeningShape.optional(),
    entry: z
      .object({
        matchId: z.string(),
        epoch: z.int(),
        tick: z.int(),
        total: z.int(),
        commands: z.string(),
      })
      .optional(),
  }),
});
export type Spooled = { owner: string; writing: Writing };

interface Parts extends Pick<Platform, 'database' | 'logger' | 'membership'> {
  /** Reaches every process, since any of them may take the match over. */
  spooled: Topic<Spooled>;
}

/** Keeps on disk what the journal cannot write while the database is away. */
export class Spool {
  private readonly folder: string;
  private readonly serially = pLimit(1);
  /** The openings that the database may lack, by their file. */
  private readonly openings = new Map<string, MatchOpening>();

  constructor(
    dataDir: string,
    private readonly parts: Parts,
  ) {
    this.folder = join(dataDir, 'waiting-moves');
    parts.spooled.listen((copy) => {
      if (copy.owner !== parts.membership.id) void this.write(copy);
    });
  }

  /** @param writing all that the database lacks of its match */
  keep(writing: Writing): Promise<void> {
    const spooled = { owner: this.parts.membership.id, writing };
    this.parts.spooled.publish(spooled);
    return this.write(spooled);
  }

  /** Resolves once all that has been handed in is on disk. */
  settled(): Promise<void> {
    return this.serially(() => undefined);
  }

  /** The ids of the rooms whose matches, or whose seat for this player, only a copy may know of. */
  roomsOf(playerId?: string): string[] {
    const isSeated = ({ seats }: MatchOpening): boolean =>
      playerId === undefined || seats.some((seat) => 'id' in seat && seat.id === playerId);
    return [...this.openings.values()].filter(isSeated).map(({ room }) => room.lobbyId);
  }

  /** Call before matches are taken over. */
  async drain(): Promise<void> {
    for await (const [file, text] of jsonFilesIn(this.folder)) {
      try {
        const copy = spooledShape.parse(JSON.parse(text));
        this.note(file, copy);
        if (!(await this.settle(copy))) continue;
      } catch (error) {
        if (isOutage(error)) throw error;
        this.parts.logger.error(`The moves in ${file} were not stored: ${describeFailure(error)}`);
      }
      this.openings.delete(file);
      await rm(file, { force: true });
    }
  }

  /** @returns whether the copy is needed no more */
  private settle({ owner, writing }: Spooled): Promise<boolean> {
    const { database, membership } = this.parts;
    return database.transaction(async (queries) => {
      const { id, opening } = writing;
      if (await queries.existsBy(MatchEntity, { id })) return true;
      if (opening && !(await queries.existsBy(RoomEntity, { id: opening.room.lobbyId })))
        return true;
      // Its owner may end the match at any moment, and then it must not be put back.
      if (opening && membership.holdsLease(owner)) return false;
      await writeJournal(queries, owner, [writing]);
      return true;
    });
  }

  private note(file: string, { writing: { opening } }: Spooled): void {
    if (opening) this.openings.set(file, opening);
  }

  /** On a full disk, play goes on unkept. */
  private write(spooled: Spooled): Promise<void> {
    const file = join(this.folder, `${spooled.writing.id}.json`);
    this.note(file, spooled);
    return this.serially(() =>
      writeWhole(file, (part) => writeFile(part, JSON.stringify(spooled))),
    ).catch(() => void this.openings.delete(file));
  }
}
