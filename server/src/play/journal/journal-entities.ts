import { EntitySchema } from 'typeorm';

/** A match that is under way. Its row goes when its result is stored. */
export interface Ownership {
  id: string;
  lobbyId: string;
  /** The id of the process that plays it. */
  owner: string;
  /** It goes up with each takeover, and only the holder of the latest may write. */
  epoch: number;
  /** Its `MatchOpening`, as JSON. */
  opening: string;
}

export const LiveMatchEntity = new EntitySchema<Ownership>({
  name: 'live_matches',
  columns: {
    id: { type: 'uuid', primary: true },
    lobbyId: { type: 'uuid', name: 'lobby_id' },
    owner: { type: 'text' },
    epoch: { type: 'integer' },
    opening: { type: 'text' },
  },
  indices: [
    { name: 'live_matches_by_lobby', columns: ['lobbyId'] },
    { name: 'live_matches_by_owner', columns: ['owner'] },
  ],
});

const toLiveMatch = {
  target: 'live_matches',
  columnNames: ['matchId'],
  referencedColumnNames: ['id'],
  onDelete: 'CASCADE' as const,
};

/** By which a player finds their match again when its room is gone. */
export const LiveSeatEntity = new EntitySchema<{ matchId: string; playerId: string }>({
  name: 'live_seats',
  columns: {
    matchId: { type: 'uuid', name: 'match_id', primary: true },
    playerId: { type: 'uuid', name: 'player_id', primary: true },
  },
  indices: [{ name: 'live_seats_by_player', columns: ['playerId'] }],
  foreignKeys: [toLiveMatch],
});

/** How far a match has come. Entries overlap when a write that seemed to fail had not. */
export interface Entry {
  matchId: string;
  tick: number;
  /** How many commands the record has with these. */
  total: number;
  epoch: number;
  /** The record's commands since the last entry, as JSON. */
  commands: string;
}

export const EntryEntity = new EntitySchema<Entry>({
  name: 'journal_entries',
  columns: {
    matchId: { type: 'uuid', name: 'match_id', primary: true },
    tick: { type: 'integer', primary: true },
    total: { type: 'integer', primary: true },
    epoch: { type: 'integer' },
    commands: { type: 'text' },
  },
  foreignKeys: [toLiveMatch],
});
