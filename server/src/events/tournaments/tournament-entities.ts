import { EntitySchema } from 'typeorm';
import type { BotLevel } from '#shared/kit/bot';
import type { TournamentFormat, TournamentStatus } from '#shared/protocol/tournaments';
import { timeColumn } from '#server/platform/database/columns';
import { roomPlanShape, type RoomPlan } from '#server/play/rooms/room-plan';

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
  /** Goes up with each change. */
  revision: number;
  /** One of 256, by the host's address. The groups take turns at bot play. */
  networkGroup: number;
  /** When it is deleted; null when it is kept. Only queries read it. */
  expiresAt: number | null;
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
  /** The id of the match that they are due in. */
  playing: string | null;
}

/** The bracket is not stored: it follows from the seeds and these. */
interface SeriesRow {
  tournamentId: string;
  slot: number;
  /** The tournament's, when this last changed. */
  revision: number;
  /** JSON. */
  series: string;
}

const OF_TOURNAMENT = {
  tournamentId: { type: 'uuid', name: 'tournament_id', primary: true },
} as const;

const REVISION = { revision: { type: 'integer', default: 0 } } as const;
const TO_TOURNAMENT = {
  target: 'tournaments',
  columnNames: ['tournamentId'],
  referencedColumnNames: ['id'],
  onDelete: 'CASCADE' as const,
};
const TO_PLAYER = {
  target: 'players',
  referencedColumnNames: ['id'],
  onDelete: 'SET NULL' as const,
};

export function planOf({ plan }: TournamentRow): RoomPlan {
  return roomPlanShape.parse(JSON.parse(plan));
}

export function loadoutOf({ loadout }: EntrantRow): unknown {
  return loadout === null ? undefined : JSON.parse(loadout);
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
    ...REVISION,
    networkGroup: { type: 'integer', name: 'network_group', default: 0 },
    expiresAt: { name: 'expires_at', type: 'bigint', nullable: true },
    createdAt: timeColumn('created_at'),
  },
  indices: [
    { name: 'tournaments_by_code', columns: ['code'], unique: true },
    { name: 'tournaments_by_host', columns: ['hostId'] },
    { name: 'tournaments_by_status', columns: ['status'] },
  ],
  foreignKeys: [{ ...TO_PLAYER, columnNames: ['hostId'] }],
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
  foreignKeys: [TO_TOURNAMENT, { ...TO_PLAYER, columnNames: ['playerId'] }],
});

export const SeriesEntity = new EntitySchema<SeriesRow>({
  name: 'tournament_series',
  columns: {
    ...OF_TOURNAMENT,
    slot: { type: 'integer', primary: true },
    series: { type: 'text' },
    ...REVISION,
  },
  indices: [{ name: 'tournament_series_by_revision', columns: ['tournamentId', 'revision'] }],
  foreignKeys: [TO_TOURNAMENT],
});
