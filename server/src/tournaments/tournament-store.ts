import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import * as z from 'zod';
import { DELETED_NAME } from '../matches/match-entities.ts';
import type { Page } from '#shared/protocol/paging';
import type { Queries } from '../database/connection.ts';
import type { Database } from '../database/database.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import { readCode, withNewCode } from '../rooms/codes.ts';
import { roomPlanShape } from '../rooms/room-plan.ts';
import { Contest } from './contest.ts';
import { seriesShape } from './series.ts';
import {
  EntrantEntity,
  SeriesEntity,
  TournamentEntity,
  type EntrantRow,
  type TournamentRow,
} from './tournament-entities.ts';
import { botName, Tournament, type Competitor, type TournamentFacts } from './tournament.ts';

/** Keeps a statement's parameters within what both databases take. */
const ROWS_PER_STATEMENT = 500;

function competitorOf(row: EntrantRow, names: Map<string | null, string>): Competitor {
  const { number, playerId, bot, withdrawn } = row;
  const username = bot ? botName(number) : (names.get(playerId) ?? DELETED_NAME);
  const loadout: unknown = row.loadout === null ? undefined : JSON.parse(row.loadout);
  return { number, playerId, username, bot, withdrawn, loadout };
}

async function writeEntrants(
  queries: Queries,
  { facts, entrants, contest }: Tournament,
): Promise<void> {
  const tournamentId = facts.id;
  const ids = entrants.flatMap(({ playerId }) => playerId ?? []);
  // An account may have been deleted since it entered.
  const alive = new Set(
    (await queries.find(PlayerEntity, { select: { id: true }, where: { id: In(ids) } })).map(
      ({ id }) => id,
    ),
  );
  const rows = entrants.map(({ number, playerId, bot, loadout, withdrawn }, index) => ({
    tournamentId,
    number,
    playerId: playerId !== null && alive.has(playerId) ? playerId : null,
    bot,
    loadout: loadout === undefined ? null : JSON.stringify(loadout),
    seed: contest ? index : null,
    withdrawn,
  }));
  await queries.delete(EntrantEntity, { tournamentId });
  if (rows.length > 0) await queries.insert(EntrantEntity, rows);
}

async function writeSeries(
  queries: Queries,
  tournamentId: string,
  contest: Contest,
): Promise<void> {
  const changed = [...contest.changed];
  while (changed.length > 0) {
    const slots = changed.splice(0, ROWS_PER_STATEMENT);
    const kept = slots.flatMap((slot) => contest.series.get(slot) ?? []);
    const rows = kept.map((series) => ({
      tournamentId,
      slot: series.slot,
      series: JSON.stringify(series),
    }));
    await queries.delete(SeriesEntity, { tournamentId, slot: In(slots) });
    if (rows.length > 0) await queries.insert(SeriesEntity, rows);
  }
}

export class TournamentStore {
  constructor(private readonly database: Database) {}

  create({
    plan,
    host,
    ...facts
  }: Omit<TournamentFacts, 'id' | 'code' | 'status'>): Promise<TournamentRow> {
    return withNewCode(async (code) => {
      const stored = {
        plan: JSON.stringify(plan),
        hostId: host?.id ?? null,
        createdAt: Date.now(),
      };
      const row: TournamentRow = { ...facts, ...stored, id: randomUUID(), code, status: 'open' };
      await this.database.transaction((queries) => queries.insert(TournamentEntity, row));
      return row;
    });
  }

  /** Takes an id, or a code as typed. */
  async find(idOrCode: string): Promise<TournamentRow | undefined> {
    const code = readCode(idOrCode);
    if (!code && !z.uuid().safeParse(idOrCode).success) return undefined;
    const where = code ? { code } : { id: idOrCode.toLowerCase() };
    return (
      (await this.database.read((queries) => queries.findOneBy(TournamentEntity, where))) ??
      undefined
    );
  }

  underWay(): Promise<TournamentRow[]> {
    return this.database.read((queries) =>
      queries.findBy(TournamentEntity, { status: In(['running', 'paused']) }),
    );
  }

  countHostedBy(hostId: string): Promise<number> {
    const status = In(['open', 'running', 'paused']);
    return this.database.read((queries) => queries.countBy(TournamentEntity, { hostId, status }));
  }

  /** Those that a player hosts or has entered, newest first. */
  of(playerId: string, { limit, offset }: Page): Promise<TournamentRow[]> {
    return this.database.read(async (queries) => {
      const entered = await queries.find(EntrantEntity, {
        select: { tournamentId: true, number: true },
        where: { playerId },
      });
      return queries.find(TournamentEntity, {
        where: [{ hostId: playerId }, { id: In(entered.map(({ tournamentId }) => tournamentId)) }],
        order: { createdAt: 'DESC' },
        take: limit,
        skip: offset,
      });
    });
  }

  async load(tournamentId: string): Promise<Tournament> {
    const { row, rows, players, stored } = await this.database.read(async (queries) => {
      const found = await queries.findOneByOrFail(TournamentEntity, { id: tournamentId });
      const entered = await queries.find(EntrantEntity, {
        where: { tournamentId },
        order: { seed: 'ASC', number: 'ASC' },
      });
      const ids = [found.hostId, ...entered.map(({ playerId }) => playerId)].filter(
        (id) => id !== null,
      );
      return {
        row: found,
        rows: entered,
        players: await queries.findBy(PlayerEntity, { id: In(ids) }),
        stored: await queries.findBy(SeriesEntity, { tournamentId }),
      };
    });
    const names = new Map<string | null, string>(players.map(({ id, username }) => [id, username]));
    const { id, code, game, format, bestOf, status, hostId } = row;
    const host =
      hostId === null ? null : { id: hostId, username: names.get(hostId) ?? DELETED_NAME };
    const facts = {
      id,
      code,
      game,
      format,
      bestOf,
      status,
      host,
      plan: roomPlanShape.parse(JSON.parse(row.plan)),
    };
    const entrants = rows.map((entrant) => competitorOf(entrant, names));
    if (!rows.some(({ seed }) => seed !== null)) return new Tournament(facts, entrants, undefined);

    const withdrawn = entrants.flatMap((entrant, seed) => (entrant.withdrawn ? [seed] : []));
    const series = stored.map((one) => seriesShape.parse(JSON.parse(one.series)));
    return new Tournament(
      facts,
      entrants,
      await Contest.create({ format, bestOf, entrants: entrants.length }, withdrawn, series),
    );
  }

  /** Writes what has changed, in one transaction. What fails stays marked, for the next time. */
  async save(tournament: Tournament): Promise<void> {
    const { facts, contest, dirty } = tournament;
    if (!dirty && !contest?.changed.size) return;
    await this.database.transaction(async (queries) => {
      if (dirty) await queries.update(TournamentEntity, { id: facts.id }, { status: facts.status });
      if (dirty) await writeEntrants(queries, tournament);
      if (contest) await writeSeries(queries, facts.id, contest);
    });
    tournament.dirty = false;
    contest?.changed.clear();
  }
}
