import { EntitySchema } from 'typeorm';
import type { EntityTarget } from 'typeorm';
import { timeColumn } from '#server/platform/database/columns';
import type { BytesType } from '#server/platform/database/columns';
import type { FinishedMatch, FinishedSeat } from './finished-match.ts';
import { references } from '#server/platform/database/columns';

export interface StoredMatch extends Pick<
  FinishedMatch,
  'id' | 'game' | 'source' | 'rated' | 'private'
> {
  abandoned: boolean;
  startedAt: number;
  endedAt: number;
}

export const MatchEntity = new EntitySchema<StoredMatch>({
  name: 'matches',
  columns: {
    id: { type: 'uuid', primary: true },
    game: { type: 'text' },
    source: { type: 'text' },
    rated: { type: 'boolean' },
    private: { type: 'boolean' },
    abandoned: { type: 'boolean' },
    startedAt: timeColumn('started_at'),
    endedAt: timeColumn('ended_at'),
  },
});

/** Stands for a deleted player. It is too short to be anybody's name. */
export const DELETED_NAME = '?';

/** It outlives its player, so that opponents' history stays whole. Ratings are null when unrated. */
export interface StoredSeat extends FinishedSeat {
  matchId: string;
  seat: number;
  eloBefore: number | null;
  eloAfter: number | null;
  overallBefore: number | null;
  overallAfter: number | null;
  won: boolean;
  /** These four are the match's, repeated so that an index gives each list of a player's matches. */
  game: string;
  rated: boolean;
  private: boolean;
  endedAt: number;
}

export const MatchPlayerEntity = new EntitySchema<StoredSeat>({
  name: 'match_players',
  columns: {
    matchId: { type: 'uuid', name: 'match_id', primary: true },
    seat: { type: 'integer', primary: true },
    playerId: { type: 'uuid', name: 'player_id', nullable: true },
    username: { type: 'text' },
    bot: { type: 'text', nullable: true },
    place: { type: 'integer' },
    score: { type: 'integer' },
    eloBefore: { type: 'integer', name: 'elo_before', nullable: true },
    eloAfter: { type: 'integer', name: 'elo_after', nullable: true },
    overallBefore: { type: 'integer', name: 'overall_before', nullable: true },
    overallAfter: { type: 'integer', name: 'overall_after', nullable: true },
    won: { type: 'boolean' },
    game: { type: 'text' },
    rated: { type: 'boolean' },
    private: { type: 'boolean' },
    endedAt: timeColumn('ended_at'),
  },
  indices: [
    { name: 'match_players_by_player', columns: ['playerId', 'endedAt', 'matchId', 'private'] },
    {
      name: 'match_players_by_game',
      columns: ['playerId', 'game', 'endedAt', 'matchId', 'private'],
    },
    { name: 'match_players_by_rated', columns: ['playerId', 'rated', 'endedAt'] },
    { name: 'match_players_by_rated_game', columns: ['playerId', 'rated', 'game', 'endedAt'] },
  ],
  foreignKeys: [references('matches', 'matchId'), references('players', 'playerId', 'SET NULL')],
});

interface StoredRecord {
  matchId: string;
  seedHash: string;
  /** The record as JSON, compressed; null once it has been archived to a file. */
  gzip: Buffer | null;
}

/** Queries go by this name, since the entity itself differs between the databases. */
export const RecordEntity: EntityTarget<StoredRecord> = 'records';

export function recordEntity(bytes: BytesType): EntitySchema<StoredRecord> {
  return new EntitySchema<StoredRecord>({
    name: 'records',
    columns: {
      matchId: { type: 'uuid', name: 'match_id', primary: true },
      seedHash: { type: 'text', name: 'seed_hash' },
      gzip: { type: bytes, nullable: true },
    },
    foreignKeys: [references('matches', 'matchId')],
  });
}
