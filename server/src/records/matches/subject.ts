import type { EntitySchema, EntityTarget } from 'typeorm';
import type { BotLevel } from '#shared/kit/bot';
import {
  boolean,
  bytes,
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type BytesType,
  type RowOf,
} from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';
import type { FinishedMatch } from './finished-match.ts';

export const MatchEntity = table('matches', {
  id: uuid.primary(),
  game: text(),
  source: text<FinishedMatch['source']>(),
  rated: boolean,
  private: boolean,
  abandoned: boolean,
  /** The hash of an added game's version. */
  package: text().nullable(),
  /** Its `Ending`, as JSON. */
  ending: text().nullable(),
  together: text<'won' | 'lost'>().nullable(),
  startedAt: time,
  endedAt: time,
});
export type StoredMatch = RowOf<typeof MatchEntity>;

/** Stands for a deleted player. It is too short to be anybody's name. */
export const DELETED_NAME = '?';

/** It outlives its player, so that opponents' history stays whole. Ratings are null when unrated. */
export const MatchPlayerEntity = table(
  'match_players',
  {
    matchId: idOf('matches').primary(),
    seat: integer.primary(),
    playerId: idOf('players', 'SET NULL').nullable(),
    username: text(),
    bot: text<BotLevel>().nullable(),
    place: integer,
    score: integer,
    eloBefore: integer.nullable(),
    eloAfter: integer.nullable(),
    overallBefore: integer.nullable(),
    overallAfter: integer.nullable(),
    team: integer.nullable(),
    won: boolean,
    /** Null in a match from before this was kept. */
    forfeited: boolean.nullable(),
    /** These four are the match's, repeated so that an index gives each list of a player's matches. */
    game: text(),
    rated: boolean,
    private: boolean,
    endedAt: time,
  },
  [
    { name: 'match_players_by_player', columns: ['playerId', 'endedAt', 'matchId', 'private'] },
    {
      name: 'match_players_by_game',
      columns: ['playerId', 'game', 'endedAt', 'matchId', 'private'],
    },
    { name: 'match_players_by_rated', columns: ['playerId', 'rated', 'endedAt'] },
    { name: 'match_players_by_rated_game', columns: ['playerId', 'rated', 'game', 'endedAt'] },
  ],
);
export type StoredSeat = RowOf<typeof MatchPlayerEntity>;

/** A match that is here exists only for these classes, and for those who played it. */
export const MatchClassEntity = table('match_classes', {
  matchId: idOf('matches').primary(),
  classId: uuid.primary(),
});

/** `gzip` is the record as compressed JSON; null once it has been archived to a file. */
type StoredRecord = { matchId: string; seedHash: string; gzip: Buffer | null };

/** Queries go by this name, since the entity itself differs between the databases. */
export const RecordEntity: EntityTarget<StoredRecord> = 'records';

function recordEntity(type: BytesType): EntitySchema<StoredRecord> {
  return table('records', {
    matchId: idOf('matches').primary(),
    seedHash: text(),
    gzip: bytes(type).nullable(),
  });
}

export const matchesSubject = {
  entities: [MatchEntity, MatchPlayerEntity, MatchClassEntity, recordEntity],
  // Their seats stay in their opponents' history, under no name.
  erasePlayer: (queries, playerId) =>
    queries.update(MatchPlayerEntity, { playerId }, { playerId: null, username: DELETED_NAME }),
  renamePlayer: (queries, playerId, username) =>
    queries.update(MatchPlayerEntity, { playerId }, { username }),
} satisfies Subject;
