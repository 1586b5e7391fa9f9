import * as z from 'zod';
import type { BotLevel } from '#shared/kit/bot';
import type { Rest, TournamentFormat, TournamentStatus } from '#shared/protocol/tournaments';
import {
  boolean,
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';
import { roomPlanShape, type RoomPlan } from '#server/play/registry/room-plan';

export const TournamentEntity = table(
  'tournaments',
  {
    id: uuid.primary(),
    code: text(),
    game: text(),
    format: text<TournamentFormat>(),
    bestOf: integer,
    /** The `RoomPlan` of its rooms, as JSON. It holds the tournament's name. */
    plan: text(),
    /** Its `Terms` and an arena's `ArenaClock`, as JSON. */
    terms: text().nullable(),
    clock: text().nullable(),
    hostId: idOf('players', 'SET NULL').nullable(),
    status: text<TournamentStatus>(),
    /** Goes up with each change. */
    revision: integer.with({ default: 0 }),
    /** One of 256, by the host's address. The groups take turns at bot play. */
    networkGroup: integer.with({ default: 0 }),
    /** When it is deleted; null when it is kept. */
    expiresAt: time.nullable(),
    createdAt: time,
  },
  [
    { name: 'tournaments_by_code', columns: ['code'], unique: true },
    { name: 'tournaments_by_host', columns: ['hostId'] },
    { name: 'tournaments_by_status', columns: ['status'] },
  ],
);
export type TournamentRow = RowOf<typeof TournamentEntity>;

export const EntrantEntity = table(
  'tournament_entrants',
  {
    tournamentId: idOf('tournaments').primary(),
    /** Counts up in order of entry. */
    number: integer.primary(),
    /** Null for a bot, and once the account is deleted. */
    playerId: idOf('players', 'SET NULL').nullable(),
    bot: text<BotLevel>().nullable(),
    /** JSON. */
    loadout: text().nullable(),
    /** From 0, once the tournament has started. */
    seed: integer.nullable(),
    withdrawn: boolean,
    rest: text<Rest>().nullable(),
    /** The id of the match that they are due in. */
    playing: uuid.nullable(),
  },
  [{ name: 'tournament_entrants_by_player', columns: ['playerId'] }],
);
export type EntrantRow = RowOf<typeof EntrantEntity>;

/** The bracket is not stored: it follows from the seeds and these. */
export const SeriesEntity = table(
  'tournament_series',
  {
    tournamentId: idOf('tournaments').primary(),
    slot: integer.primary(),
    /** JSON. */
    series: text(),
    /** The tournament's, when this last changed. */
    revision: integer.with({ default: 0 }),
  },
  [{ name: 'tournament_series_by_revision', columns: ['tournamentId', 'revision'] }],
);

export function planOf({ plan }: TournamentRow): RoomPlan {
  return roomPlanShape.parse(JSON.parse(plan));
}

const termsShape = z.object({
  minutes: z.number().optional(),
  rounds: z.int().optional(),
  /** How many the host wants in a match, and how many the game allows. */
  seats: z
    .object({ usual: z.int(), min: z.int(), max: z.int() })
    .default({ usual: 2, min: 2, max: 2 }),
  botsOnly: z.boolean().optional(),
  /** The host ended it early. */
  cutShort: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsShape>;

export function termsOf({ terms }: TournamentRow): Terms {
  return termsShape.parse(JSON.parse(terms ?? '{}'));
}

export function loadoutOf({ loadout }: EntrantRow): unknown {
  return loadout === null ? undefined : JSON.parse(loadout);
}

/** Those whom the host removed, and who stay out. */
export const RemovalEntity = table('tournament_removals', {
  tournamentId: idOf('tournaments').primary(),
  playerId: idOf('players').primary(),
});
