import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { In, type SelectQueryBuilder } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import type { Database, Queries } from '#server/platform/database/connection';
import { writeWhole } from '#server/platform/files/whole-file';
import { isoOf } from '#server/platform/time/clock';
import { MatchEntity, RecordEntity, type StoredMatch } from './subject.ts';

const BATCH = 100;

type Dated = Pick<StoredMatch, 'id' | 'endedAt'>;

export function archiveFolder(dataDir: string): string {
  return join(dataDir, 'replays');
}

/** A folder for each month, so that old ones are easy to move away. */
function fileOf(dataDir: string, { id, endedAt }: Dated): string {
  const month = isoOf(endedAt).slice(0, 'yyyy-mm'.length);
  return join(archiveFolder(dataDir), month, `${id}.json.gz`);
}

/** A finished match's compressed record, from the database or from its file. */
export async function readRecord(
  database: Database,
  dataDir: string,
  { id, endedAt }: { id: string; endedAt: string },
): Promise<{ gzip: Buffer; seedHash: string }> {
  const { gzip, seedHash } = await database.read((queries) =>
    queries.findOneByOrFail(RecordEntity, { matchId: id }),
  );
  const file = fileOf(dataDir, { id, endedAt: Date.parse(endedAt) });
  const bytes = gzip ?? (await readFile(file).catch(() => undefined));
  if (!bytes) throw new Refused('replay_missing');
  return { gzip: bytes, seedHash };
}

function unarchived(queries: Queries, before: number): SelectQueryBuilder<StoredMatch> {
  return queries
    .createQueryBuilder(MatchEntity, 'played')
    .innerJoin('records', 'record', 'record.matchId = played.id')
    .where('played.endedAt < :before AND record.gzip IS NOT NULL', { before });
}

/** No row lets go of its record before the file is on the disk. */
async function archiveBatch(database: Database, dataDir: string, matches: Dated[]): Promise<void> {
  const these = { matchId: In(matches.map(({ id }) => id)) };
  const rows = await database.read((queries) => queries.findBy(RecordEntity, these));
  for (const match of matches) {
    // Another run may have taken it meanwhile.
    const gzip = rows.find(({ matchId }) => matchId === match.id)?.gzip;
    if (gzip) await writeWhole(fileOf(dataDir, match), (part) => writeFile(part, gzip));
  }
  await database.transaction((queries) => queries.update(RecordEntity, these, { gzip: null }));
}

/** Moves the records of matches that ended before a moment into files. @returns how many */
export async function archiveRecords(
  database: Database,
  dataDir: string,
  before: number,
  report: (done: number, total: number) => void,
): Promise<number> {
  const total = await database.read((queries) => unarchived(queries, before).getCount());
  let done = 0;
  let after: string | undefined;
  for (;;) {
    const matches = await database.read((queries) => {
      const query = unarchived(queries, before).orderBy('record.matchId').limit(BATCH);
      return (after ? query.andWhere('record.matchId > :after', { after }) : query).getMany();
    });
    if (matches.length === 0) return done;
    await archiveBatch(database, dataDir, matches);
    done += matches.length;
    after = matches.at(-1)?.id;
    report(done, total);
  }
}
