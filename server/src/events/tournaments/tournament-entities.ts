import { EntitySchema } from 'typeorm';
import type { BotLevel } from '#shared/kit/bot';
import type { TournamentFormat, TournamentStatus } from '#shared/protocol/tournaments';
import { timeColumn } from '#server/platform/database/columns';

export interface TournamentRow {
  id: string;
  code: string;
  game: string;
  format: TournamentFormat;
  bestOf: number;
  /** The `RoomPlan` of its rooms, as JSON. It holds the tournament's name. */
  plan: string;
  hostId: string | null;
  status: TournamentStatus;
  /** The process that directs it, or last did. */
  owner: string | null;
  /** It goes up with each new director, and only the latest may write. */
  epoch: number;
  createdAt: number;
}

export interface EntrantRow {
  tournamentId: string;
  /** Counts up in order of entry. */
  number: number;
  /** Null for a bot, and once the account is deleted. */
  playerId: string | null;
  bot: BotLevel | null;
  /** JSON. */
  loadout: string | null;
  /** From 0, once the tournament has started. */
  seed: number | null;
  withdrawn: boolean;
  /** The id of the game that they are due in. */
  playing: string | null;
}

/** The bracket is not stored: it follows from the seeds and these. */
interface SeriesRow {
  tournamentId: string;
  slot: number;
  /** JSON. */
  series: string;
}

const OF_TOURNAMENT = {
  tournamentId: { type: 'uuid', name: 'tournament_id', primary: true },
} as const;

function reference(
  column: string,
  target: string,
  onDelete: 'CASCADE' | 'SET NULL',
): {
  target: string;
  columnNames: string[];
  referencedColumnNames: string[];
  onDelete: typeof onDelete;
} {
  return { target, columnNames: [column], referencedColumnNames: ['id'], onDelete };
}

export const TournamentEntity = new EntitySchema<TournamentRow>({
  name: 'tournaments',
  columns: {
    id: { type: 'uuid', primary: true },
    code: { type: 'text' },
    game: { type: 'text' },
    format: { type: 'text' },
    bestOf: { type: 'integer', name: 'best_of' },
    plan: { type: 'text' },
    hostId: { type: 'uuid', name: 'host_id', nullable: true },
    status: { type: 'text' },
    owner: { type: 'text', nullable: true },
    epoch: { type: 'integer' },
    createdAt: timeColumn('created_at'),
  },
  indices: [
    { name: 'tournaments_by_code', columns: ['code'], unique: true },
    { name: 'tournaments_by_host', columns: ['hostId'] },
    { name: 'tournaments_by_status', columns: ['status'] },
  ],
  foreignKeys: [reference('hostId', 'players', 'SET NULL')],
});

export const EntrantEntity = new EntitySchema<EntrantRow>({
  name: 'tournament_entrants',
  columns: {
    ...OF_TOURNAMENT,
    number: { type: 'integer', primary: true },
    playerId: { type: 'uuid', name: 'player_id', nullable: true },
    bot: { type: 'text', nullable: true },
    loadout: { type: 'text', nullable: true },
    seed: { type: 'integer', nullable: true },
    withdrawn: { type: 'boolean' },
    playing: { type: 'uuid', nullable: true },
  },
  indices: [{ name: 'tournament_entrants_by_player', columns: ['playerId'] }],
  foreignKeys: [
    reference('tournamentId', 'tournaments', 'CASCADE'),
    reference('playerId', 'players', 'SET NULL'),
  ],
});

export const SeriesEntity = new EntitySchema<SeriesRow>({
  name: 'tournament_series',
  columns: { ...OF_TOURNAMENT, slot: { type: 'integer', primary: true }, series: { type: 'text' } },
  foreignKeys: [reference('tournamentId', 'tournaments', 'CASCADE')],
});
