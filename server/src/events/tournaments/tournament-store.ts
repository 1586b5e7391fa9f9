import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { DELETED_NAME } from '#server/records/matches/match-entities';
import type { Page } from '#shared/protocol/paging';
import type { TournamentView } from '#shared/protocol/tournaments';
import type { Database } from '#server/platform/database/database';
import { PlayerEntity } from '#server/people/players/player-entity';
import { readCode, withNewCode } from '#server/play/rooms/codes';
import { roomPlanShape } from '#server/play/rooms/room-plan';
import { Contest } from './contest.ts';
import { eraseGames, roomCodesOf } from './game-traces.ts';
import type { Mandate } from './ownership.ts';
import { seriesShape } from './series.ts';
import {
  EntrantEntity,
  SeriesEntity,
  TournamentEntity,
  type EntrantRow,
  type TournamentRow,
} from './tournament-entities.ts';
import { viewOf } from './tournament-view.ts';
import { botName, Tournament, type Competitor, type TournamentFacts } from './tournament.ts';
import { writeTournament } from './write-tournament.ts';

function competitorOf(row: EntrantRow, names: Map<string | null, string>): Competitor {
  const { number, playerId, bot, withdrawn } = row;
  const username = bot ? botName(number) : (names.get(playerId) ?? DELETED_NAME);
  const loadout: unknown = row.loadout === null ? undefined : JSON.parse(row.loadout);
  return { number, playerId, username, bot, withdrawn, loadout };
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
        owner: null,
        epoch: 0,
        createdAt: Date.now(),
      };
      const row: TournamentRow = { ...facts, ...stored, id: randomUUID(), code, status: 'open' };
      await this.database.transaction((queries) => queries.insert(TournamentEntity, row));
      return row;
    });
  }

  /** Takes an id, or a code as typed. */
  async find(idOrCode: string): Promise<TournamentRow> {
    const code = readCode(idOrCode);
    const where = code ? { code } : { id: idOrCode.toLowerCase() };
    const row =
      (code !== undefined || z.uuid().safeParse(idOrCode).success) &&
      (await this.database.read((queries) => queries.findOneBy(TournamentEntity, where)));
    if (!row) throw new Refused('tournament_not_found');
    return row;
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

  async viewOf(tournament: Tournament): Promise<TournamentView> {
    const { playing } = tournament;
    return viewOf(tournament, await this.database.read((queries) => roomCodesOf(queries, playing)));
  }

  /**
   * Writes what has changed and erases the games that are dropped, in one transaction.
   *
   * @returns the ids of those games' rooms
   */
  async save(tournament: Tournament, mandate: Mandate, dropped: string[]): Promise<string[]> {
    if (!tournament.unsaved) return [];
    const roomIds = await this.database.transaction(async (queries) => {
      await writeTournament(queries, tournament, mandate);
      return eraseGames(queries, dropped);
    });
    tournament.dirty = false;
    tournament.counted.clear();
    tournament.contest?.changed.clear();
    return roomIds;
  }
}
