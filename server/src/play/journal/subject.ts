import { idOf, integer, table, text, uuid, type RowOf } from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';

/** A match that is under way. Its row goes when its result is stored. */
export const LiveMatchEntity = table(
  'live_matches',
  {
    id: uuid.primary(),
    lobbyId: uuid,
    /** The id of the process that plays it. */
    owner: text(),
    /** It goes up with each takeover, and only the holder of the latest may write. */
    epoch: integer,
    /** Its `MatchOpening`, as JSON. */
    opening: text(),
  },
  [
    { name: 'live_matches_by_lobby', columns: ['lobbyId'] },
    { name: 'live_matches_by_owner', columns: ['owner'] },
  ],
);

/** By which a player finds their match again when its room is gone. */
export const LiveSeatEntity = table(
  'live_seats',
  { matchId: idOf('live_matches').primary(), playerId: uuid.primary() },
  [{ name: 'live_seats_by_player', columns: ['playerId'] }],
);

/** How far a match has come. Entries overlap when a write that seemed to fail had not. */
export const EntryEntity = table('journal_entries', {
  matchId: idOf('live_matches').primary(),
  tick: integer.primary(),
  /** How many commands the record has with these. */
  total: integer.primary(),
  epoch: integer,
  /** The record's commands since the last entry, as JSON. */
  commands: text(),
});
export type Entry = RowOf<typeof EntryEntity>;

export const journalSubject = {
  entities: [LiveMatchEntity, LiveSeatEntity, EntryEntity],
  // A match that was under way at the backup has been finished since, which showed its seed.
  afterRestore: 'DELETE FROM journal_entries; DELETE FROM live_seats; DELETE FROM live_matches;',
} satisfies Subject;
