import { In, IsNull, MoreThan } from 'typeorm';
import * as z from 'zod';
import { recordShape, type MatchRecord } from '#shared/kit/record';
import { LEASE_HOLDERS } from '#server/platform/cluster/subject';
import { insertNew, isPostgres, type Queries } from '#server/platform/database/connection';
import { RoomEntity } from '../registry/room-entity.ts';
import { matchOpeningShape, type MatchOpening } from './match-opening.ts';
import { EntryEntity, LiveMatchEntity, LiveSeatEntity, type Entry } from './subject.ts';

/** The right to write a match, for as long as nobody has taken it over. */
export type Claim = { id: string; epoch: number };

export interface Writing extends Claim {
  /** Until it is known to be written. */
  opening?: MatchOpening;
  entry?: Entry;
}

/** Another process has taken the match over. */
export class MatchMoved extends Error {
  override name = 'MatchMoved';
}

/** Gives the placeholder for one value after another. The batch's SQL is written out, since TypeORM takes longer to build it than SQLite to run it. */
function placeholders({ dataSource }: Queries): () => string {
  let index = 0;
  return () => dataSource.driver.createParameter('', index++);
}

/** No takeover comes between this and the end of the transaction. */
async function lockEpochs(queries: Queries, ids: string[]): Promise<Map<string, number>> {
  const lock = isPostgres(queries) ? 'FOR SHARE' : '';
  const list = ids.map(placeholders(queries)).join();
  const rows = await queries.query<Claim[]>(
    `SELECT id, epoch FROM live_matches WHERE id IN (${list}) ORDER BY id ${lock}`,
    ids,
  );
  return new Map(rows.map(({ id, epoch }) => [id, epoch]));
}

async function insertEntries(queries: Queries, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map((one) => [one.matchId, one.tick, one.total, one.epoch, one.commands]);
  const next = placeholders(queries);
  await queries.query(
    `INSERT INTO journal_entries (match_id, tick, total, epoch, commands)
     VALUES ${rows.map((row) => `(${row.map(next).join()})`).join()} ON CONFLICT DO NOTHING`,
    rows.flat(),
  );
}

/** Writes the matches that are still the owner's. @returns the ids of the others */
export async function writeJournal(
  queries: Queries,
  owner: string,
  writings: readonly Writing[],
): Promise<string[]> {
  for (const { id, epoch, opening } of writings) {
    if (!opening) continue;
    const { lobbyId } = opening.room;
    const row = { id, epoch, owner, lobbyId, opening: JSON.stringify(opening) };
    // Someone may have joined since it was first written, and another process may have taken it over.
    const isAmended = epoch > 1 || opening.seats.length > opening.record.config.seats;
    if (epoch === 1) await insertNew(queries, LiveMatchEntity, [row]);
    if (
      isAmended &&
      !(await queries.update(LiveMatchEntity, { id, epoch }, { opening: row.opening })).affected
    )
      continue;
    const seats = opening.seats.flatMap((seat) =>
      'id' in seat ? { matchId: id, playerId: seat.id } : [],
    );
    await insertNew(queries, LiveSeatEntity, seats);
  }
  const ids = writings.map(({ id }) => id);
  const epochs = await lockEpochs(queries, ids);
  const isOwn = ({ id, epoch }: Claim): boolean => epochs.get(id) === epoch;
  const entries = writings.filter(isOwn).flatMap(({ entry }) => entry ?? []);
  await insertEntries(queries, entries);
  return writings.filter((writing) => !isOwn(writing)).map(({ id }) => id);
}

/** Forgets a match that ends with no result, unless it has been taken over. */
export async function discardJournal(queries: Queries, { id, epoch }: Claim): Promise<void> {
  const live = await queries.findOneBy(LiveMatchEntity, { id, epoch });
  if (!live) return;
  await queries.delete(LiveMatchEntity, { id, epoch });
  // A room that has closed already kept its code only for this match's sake.
  await queries.delete(RoomEntity, { id: live.lobbyId, roomId: IsNull(), plan: IsNull() });
}

/**
 * For the transaction that stores a result. Throws `MatchMoved` when the match is another's.
 *
 * @param announced the players have been told this result, so it stands unless play has gone on
 */
export async function closeJournal(
  queries: Queries,
  { id, epoch }: Claim,
  announced: boolean,
): Promise<void> {
  const { affected } = await queries.delete(LiveMatchEntity, { id, epoch });
  if (affected || !(await queries.existsBy(LiveMatchEntity, { id }))) return;
  const later = { matchId: id, epoch: MoreThan(epoch) };
  if (!announced || (await queries.existsBy(EntryEntity, later))) throw new MatchMoved();
  await queries.delete(LiveMatchEntity, { id });
}

/** Leaves matches to whoever takes them, but for those that have been taken already. */
export async function disown(queries: Queries, owner: string, ids: string[]): Promise<void> {
  await queries.update(LiveMatchEntity, { id: In(ids), owner }, { owner: '' });
}

/** The matches whose owner holds no lease. */
export function orphans(queries: Queries): Promise<(Claim & { owner: string })[]> {
  return queries
    .createQueryBuilder(LiveMatchEntity, 'live')
    .select(['live.id', 'live.epoch', 'live.owner'])
    .where(`live.owner NOT IN (${LEASE_HOLDERS})`)
    .getMany();
}

/** @returns undefined when another process was first */
export async function takeOver(
  queries: Queries,
  { id, epoch }: Claim,
  owner: string,
): Promise<Claim | undefined> {
  const claim = { id, epoch: epoch + 1 };
  await queries.update(LiveMatchEntity, { id, epoch }, { owner, epoch: claim.epoch });
  // Asked again, since an earlier try may have got through with its answer lost.
  return (await queries.existsBy(LiveMatchEntity, { ...claim, owner })) ? claim : undefined;
}

/** Throws when the journal is damaged. @returns undefined when the match has ended meanwhile */
export async function readJournal(
  queries: Queries,
  matchId: string,
): Promise<{ opening: MatchOpening; record: MatchRecord } | undefined> {
  const order = { tick: 'ASC', total: 'ASC' } as const;
  const entries = await queries.find(EntryEntity, { where: { matchId }, order });
  const row = await queries.findOneBy(LiveMatchEntity, { id: matchId });
  if (!row) return undefined;
  const opening = matchOpeningShape.parse(JSON.parse(row.opening));
  const commands: unknown[] = [];
  for (const entry of entries) {
    const added = z.array(z.unknown()).parse(JSON.parse(entry.commands));
    commands.length = entry.total - added.length;
    for (const command of added) commands.push(command);
  }
  const ticks = entries.at(-1)?.tick ?? 0;
  return { opening, record: recordShape.parse({ ...opening.record, ticks, commands }) };
}
