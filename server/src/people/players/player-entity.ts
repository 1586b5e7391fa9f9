import { randomUUID } from 'node:crypto';
import type { Stats } from '#shared/protocol/players';
import {
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';
import { nameKeys } from './names.ts';

export const STARTING_ELO = 1000;

export const NEW_STATS: Readonly<Stats> = {
  elo: STARTING_ELO,
  wins: 0,
  losses: 0,
  draws: 0,
  gamesPlayed: 0,
  highestScore: 0,
};

export const STATS_COLUMNS = {
  elo: integer,
  wins: integer,
  losses: integer,
  draws: integer,
  gamesPlayed: integer,
  highestScore: integer,
};

/** The figures alone, out of a row that holds more. */
export function statsOf({ elo, wins, losses, draws, gamesPlayed, highestScore }: Stats): Stats {
  return { elo, wins, losses, draws, gamesPlayed, highestScore };
}

/** A player, with the overall rating and the figures of all their matches. */
export const PlayerEntity = table(
  'players',
  {
    id: uuid.primary(),
    username: text(),
    caseKey: text(),
    lookKey: text(),
    bareKey: text().with({ default: '' }),
    bio: text(),
    /** bcrypt's; null for a guest. */
    passwordHash: text().nullable(),
    /** Raising it ends every sign-in made before. */
    tokenVersion: integer,
    ...STATS_COLUMNS,
    createdAt: time,
    lastActive: time,
    /** When an admin last reset their ratings, or `NEVER_RESET`. */
    ratedSince: time,
  },
  [
    { name: 'players_by_case_key', columns: ['caseKey'], unique: true },
    { name: 'players_by_look_key', columns: ['lookKey'], unique: true },
    { name: 'players_by_bare_key', columns: ['bareKey'] },
    // PostgreSQL's alone, in the order of bytes, which TypeORM cannot describe.
    { name: 'players_by_prefix', columns: ['caseKey'], synchronize: false },
  ],
);
export type Player = RowOf<typeof PlayerEntity>;

/** A `ratedSince` before any match. */
const NEVER_RESET = -1;

/** The names that an admin took from a player. */
export const FormerNameEntity = table('former_names', {
  playerId: idOf('players').primary(),
  username: text().primary(),
  caseKey: text(),
});

/** Tokens that were signed out of. They never expire, so neither do these. */
export const EndedSignInEntity = table('ended_sign_ins', {
  playerId: idOf('players').primary(),
  signIn: text().primary(),
});

/** A player that is a program. `signIn` is the hash of its one token. */
export const BotEntity = table(
  'bot_accounts',
  { playerId: idOf('players').primary(), ownerId: idOf('players'), signIn: text() },
  [
    { name: 'bot_accounts_by_owner', columns: ['ownerId'] },
    { name: 'bot_accounts_by_sign_in', columns: ['signIn'] },
  ],
);

export function newPlayer(username: string): Player {
  const now = Date.now();
  return {
    id: randomUUID(),
    username,
    ...nameKeys(username),
    bio: '',
    passwordHash: null,
    tokenVersion: 1,
    ...NEW_STATS,
    createdAt: now,
    lastActive: now,
    ratedSince: NEVER_RESET,
  };
}
