import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { PlayerExport } from '#shared/protocol/players';
import type { Queries } from '../database/connection.ts';
import type { Database } from '../database/database.ts';
import { DocumentEntity } from '../documents/document-entity.ts';
import { matchesOf } from '../matches/history.ts';
import { MatchPlayerEntity } from '../matches/match-entities.ts';
import { resultsOf } from '../matches/read-result.ts';
import { BanEntity, shownBan } from '../moderation/ban-entity.ts';
import { violationsOf } from '../moderation/cheat-log.ts';
import { LineEntity, OVERALL } from '../ratings/rating-entities.ts';
import { statsOf } from '../ratings/stats.ts';
import { LobbyEntity } from '../rooms/lobby-entity.ts';
import { exportTournaments } from '../tournaments/export-tournaments.ts';
import { FailureEntity, hashName } from './failure-entity.ts';
import { ownProfileOf, signedInPlayer } from './profiles.ts';

type ExportedMatch = PlayerExport['matches'][number];

/** Matches are read this many at a time, so that a long history holds up no tick. */
const BATCH = 100;

async function matchesBefore(
  queries: Queries,
  playerId: string,
  last: ExportedMatch | undefined,
): Promise<ExportedMatch[]> {
  const query = matchesOf(queries, playerId).limit(BATCH);
  if (last) {
    const bound = { time: Date.parse(last.endedAt), id: last.id };
    query.andWhere('(seat.ended_at, seat.match_id) < (:time, :id)', bound);
  }
  const matches = await query.getMany();
  const results = await resultsOf(queries, matches);
  const matchId = In(matches.map(({ id }) => id));
  const seats = await queries.findBy(MatchPlayerEntity, { matchId });
  return matches.flatMap((match, index) =>
    seats
      .filter((seat) => seat.matchId === match.id && seat.playerId === playerId)
      .map(({ seat, overallBefore, overallAfter }) => ({
        ...at(results, index),
        source: match.source,
        private: match.private,
        seat,
        overallBefore,
        overallAfter,
        replay: `/api/matches/${match.id}/replay`,
      })),
  );
}

async function account(queries: Queries, playerId: string): Promise<Omit<PlayerExport, 'matches'>> {
  const player = await signedInPlayer(queries, playerId);
  const failed = await queries.findOneBy(FailureEntity, { nameHash: hashName(player.username) });
  const lines = await queries.find(LineEntity, { where: { playerId }, order: { elo: 'DESC' } });
  const rooms = await queries.findBy(LobbyEntity, { hostId: playerId });
  const documents = await queries.find(DocumentEntity, {
    where: { owner: playerId },
    order: { game: 'ASC', key: 'ASC' },
  });
  return {
    exportedAt: new Date().toISOString(),
    player: {
      ...(await ownProfileOf(queries, player)),
      createdAt: new Date(player.createdAt).toISOString(),
      failedSignIns: failed?.failures ?? 0,
    },
    leaderboards: lines.map((line) => ({
      game: line.game === OVERALL ? null : line.game,
      ...statsOf(line),
    })),
    bans: (await queries.findBy(BanEntity, { playerId })).map(shownBan),
    violations: await violationsOf(queries, playerId),
    documents: documents.map(({ game, key, json }) => {
      const value: unknown = JSON.parse(json);
      return { game, key, value };
    }),
    rooms: rooms.map(({ code, name, game, createdAt, plan }) => {
      const settings: unknown = plan === null ? null : JSON.parse(plan);
      return { code, name, game, createdAt: new Date(createdAt).toISOString(), settings };
    }),
    tournaments: await exportTournaments(queries, playerId),
  };
}

/** All that is stored about a player, but for the password's hash. */
export async function exportPlayer(database: Database, playerId: string): Promise<PlayerExport> {
  const stored = await database.read((queries) => account(queries, playerId));
  const matches: ExportedMatch[] = [];
  for (;;) {
    const batch = await database.read((queries) =>
      matchesBefore(queries, playerId, matches.at(-1)),
    );
    matches.push(...batch);
    if (batch.length < BATCH) return { ...stored, matches };
  }
}
