import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { PlayerExport } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import type { Database } from '#server/platform/database/database';
import { DocumentEntity } from '#server/records/documents/document-entity';
import { matchesOf } from '#server/records/matches/history';
import { MatchPlayerEntity } from '#server/records/matches/match-entities';
import { resultsOf } from '#server/records/matches/read-result';
import { BanEntity, shownBan } from '../bans/ban-entity.ts';
import { violationsOf } from '#server/play/anti-cheat/cheat-log';
import { LineEntity, OVERALL } from '#server/records/ratings/rating-entities';
import { statsOf } from '#server/records/ratings/stats';
import { RoomEntity } from '#server/play/rooms/room-entity';
import { exportTournaments } from '#server/events/tournaments/export-tournaments';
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
  const rooms = await queries.findBy(RoomEntity, { hostId: playerId });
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
