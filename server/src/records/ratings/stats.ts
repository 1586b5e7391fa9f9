import type { EntitySchemaColumnOptions } from 'typeorm';
import type { Standing } from '#shared/kit/rules';
import type { Stats } from '#shared/protocol/players';
import { STARTING_ELO } from './elo.ts';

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

/** Whether a seat came first alone, ahead of somebody. */
export function isWin(own: Standing, all: readonly Standing[]): boolean {
  return all.length > 1 && own.place === 1 && all.filter(({ place }) => place === 1).length === 1;
}

/**
 * The figures after one more match. First place alone is a win, a shared first place a draw and
 * anything else a loss; with no opponent it is none of them.
 */
export function tally(before: Stats, own: Standing, all: readonly Standing[], elo: number): Stats {
  const after = { ...statsOf(before), elo };
  after.gamesPlayed += 1;
  after.highestScore = Math.max(before.highestScore, own.score);
  if (all.length === 1) return after;
  if (own.place > 1) after.losses += 1;
  else if (isWin(own, all)) after.wins += 1;
  else after.draws += 1;
  return after;
}
