import { LIMITS } from '#shared/protocol/limits';
import type { LeaderboardQuery } from '../../net/api.ts';
import type { RouteTo } from '../../routing/route.ts';

const PAGE_SIZE = LIMITS.pageDefault;

/** What to ask the server for. A board that is not among `boards` falls back to the first. */
export function boardQuery(
  { game, by, page = 1 }: RouteTo<'leaderboard'>,
  boards: readonly string[],
): LeaderboardQuery {
  return {
    game,
    by: boards.find((board) => board === by) ?? boards[0] ?? 'elo',
    limit: PAGE_SIZE,
    offset: (page - 1) * PAGE_SIZE,
  };
}

export function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / PAGE_SIZE));
}
