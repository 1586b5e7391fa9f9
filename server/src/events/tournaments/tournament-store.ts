import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { In, MoreThan, Not, type FindOptionsWhere } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import { namesOf } from '#server/people/players/find-players';
import { rowLock, type Queries } from '#server/platform/database/connection';
import { DAY } from '#server/platform/time/clock';
import { DELETED_NAME } from '#server/records/matches/subject';
import { seriesShape } from './series.ts';
import {
  EntrantEntity,
  SeriesEntity,
  TournamentEntity,
  type TournamentRow,
} from './tournament-entities.ts';
import { Tournament, type SeriesBySlot } from './tournament.ts';

/** A round robin has up to 32,640 series. Ticks run between one batch of them and the next. */
const BATCH = 250;
const ROWS_PER_WRITE = 32;
const MAX_CACHED = 200;
/** How long a tournament that is nobody's history is kept after its last change. */
export const EXPIRY_MS = 30 * DAY;

/** People have played a match in it, or seen it to its end. */
function isHistory({ row, entrants, results }: Tournament): boolean {
  if (row.status === 'finished') return entrants.some(({ bot }) => bot === null);
  return results.some(
    (series) =>
      series?.matches.some(({ matchId }) => matchId !== null) &&
      series.seeds.some((seed) => entrants[seed]?.bot === null),
  );
}

export async function findRow(
  queries: Queries,
  where: FindOptionsWhere<TournamentRow>,
  lock = false,
): Promise<TournamentRow> {
  const row = await queries.findOne(TournamentEntity, {
    where,
    lock: lock ? rowLock(queries) : undefined,
  });
  if (!row) throw new Refused('tournament_not_found');
  return row;
}

export class TournamentStore {
  /** By tournament: its series as of a revision, so that only later ones are read. */
  private readonly cache = new LRUCache<string, [number, SeriesBySlot]>({ max: MAX_CACHED });

  async load(queries: Queries, code: string, lock = false): Promise<Tournament> {
    const row = await findRow(queries, { code }, lock);
    const results = await this.loadSeries(queries, row);
    const rows = await queries.find(EntrantEntity, {
      where: { tournamentId: row.id },
      order: { seed: 'ASC', number: 'ASC' },
    });
    await setImmediate();
    const names = await namesOf(
      queries,
      rows.map(({ playerId }) => playerId),
    );
    const entrants = rows.map((one) => ({
      ...one,
      username: one.bot ? `Bot ${one.number}` : (names.get(one.playerId) ?? DELETED_NAME),
    }));
    return new Tournament(row, entrants, results);
  }

  /** Writes what has changed in a tournament that this transaction has loaded and locked. */
  async save(queries: Queries, tournament: Tournament, now: number): Promise<void> {
    const { row, entrants, results, changed, stored } = tournament;
    const { id: tournamentId, status } = row;
    const terms = JSON.stringify(tournament.terms);
    const clock = row.format === 'arena' ? JSON.stringify(tournament.clock) : null;
    if (clock !== row.clock) await queries.update(TournamentEntity, tournamentId, { clock });
    Object.assign(row, { terms, clock });
    const edited = entrants.filter((entrant) => !stored.entrants.has(JSON.stringify(entrant)));
    const isSame = edited.length + changed.size === 0 && entrants.length === stored.entrants.size;
    if (isSame && status === stored.status) return;
    const revision = ++row.revision;
    const expiresAt = isHistory(tournament) ? null : Math.floor(now) + EXPIRY_MS;
    await queries.update(TournamentEntity, tournamentId, { status, terms, revision, expiresAt });
    const kept = entrants.map(({ number }) => number);
    if (stored.status === 'open')
      await queries.delete(EntrantEntity, { tournamentId, number: Not(In(kept)) });
    // Never `player_id`, since the account may have been deleted meanwhile.
    while (edited.length > 0) {
      const insert = queries.createQueryBuilder().insert().into(EntrantEntity).updateEntity(false);
      insert.orUpdate(
        ['loadout', 'seed', 'withdrawn', 'rest', 'playing'],
        ['tournament_id', 'number'],
      );
      await insert.values(edited.splice(0, ROWS_PER_WRITE)).execute();
      await setImmediate();
    }
    const key = { tournamentId, revision };
    const rows = [...changed].map((slot) => ({
      ...key,
      slot,
      series: JSON.stringify(results[slot]),
    }));
    while (rows.length > 0) {
      await queries.upsert(SeriesEntity, rows.splice(0, ROWS_PER_WRITE), ['tournamentId', 'slot']);
      await setImmediate();
    }
  }

  private async loadSeries(queries: Queries, row: TournamentRow): Promise<SeriesBySlot> {
    const [known, cached] = this.cache.get(row.id) ?? [-1, []];
    const results = cached.slice();
    for (let last = -1; known < row.revision;) {
      const where = { tournamentId: row.id, revision: MoreThan(known), slot: MoreThan(last) };
      const rows = await queries.find(SeriesEntity, { where, order: { slot: 'ASC' }, take: BATCH });
      for (const { slot, series } of rows)
        results[(last = slot)] = seriesShape.parse(JSON.parse(series));
      if (rows.length < BATCH) break;
      await setImmediate();
    }
    this.cache.set(row.id, [row.revision, results]);
    return results.slice();
  }
}
