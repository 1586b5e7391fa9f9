import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';
import type { Stats } from '#shared/protocol/players';
import { timeColumn } from '#server/platform/database/columns';

export const STARTING_ELO = 1000;

export const NEW_STATS: Readonly<Stats> = {
  elo: STARTING_ELO,
  wins: 0,
  losses: 0,
  draws: 0,
  gamesPlayed: 0,
  highestScore: 0,
};

export const STATS_COLUMNS: Record<keyof Stats, EntitySchemaColumnOptions> = {
  elo: { type: 'integer' },
  wins: { type: 'integer' },
  losses: { type: 'integer' },
  draws: { type: 'integer' },
  gamesPlayed: { type: 'integer', name: 'games_played' },
  highestScore: { type: 'integer', name: 'highest_score' },
};

/** The figures alone, out of a row that holds more. */
export function statsOf({ elo, wins, losses, draws, gamesPlayed, highestScore }: Stats): Stats {
  return { elo, wins, losses, draws, gamesPlayed, highestScore };
}

/** A player, with the overall rating and the figures of all their matches. */
export interface Player extends Stats {
  id: string;
  username: string;
  caseKey: string;
  lookKey: string;
  bio: string;
  /** bcrypt's; null for a guest. */
  passwordHash: string | null;
  /** Raising it ends every sign-in made before. */
  tokenVersion: number;
  createdAt: number;
  lastActive: number;
  /** When an admin last reset their ratings, or `NEVER_RESET`. */
  ratedSince: number;
}

/** A `ratedSince` before any match. */
export const NEVER_RESET = -1;

export const PlayerEntity = new EntitySchema<Player>({
  name: 'players',
  columns: {
    id: { type: 'uuid', primary: true },
    username: { type: 'text' },
    caseKey: { type: 'text', name: 'case_key' },
    lookKey: { type: 'text', name: 'look_key' },
    bio: { type: 'text' },
    passwordHash: { type: 'text', name: 'password_hash', nullable: true },
    tokenVersion: { type: 'integer', name: 'token_version' },
    ...STATS_COLUMNS,
    createdAt: timeColumn('created_at'),
    lastActive: timeColumn('last_active'),
    ratedSince: timeColumn('rated_since'),
  },
  indices: [
    { name: 'players_by_case_key', columns: ['caseKey'], unique: true },
    { name: 'players_by_look_key', columns: ['lookKey'], unique: true },
    // PostgreSQL's alone, in the order of bytes, which TypeORM cannot describe.
    { name: 'players_by_prefix', columns: ['caseKey'], synchronize: false },
  ],
});
