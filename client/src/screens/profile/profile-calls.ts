import { LIMITS } from '#shared/protocol/limits';
import { historyShape, type History } from '#shared/protocol/matches';
import {
  profileShape,
  ratingHistoryShape,
  type Profile,
  type RatingHistory,
} from '#shared/protocol/players';
import type { Api } from '../../net/api.ts';

const pathOf = (username: string): string => `/api/players/${encodeURIComponent(username)}`;

export function profileOf(api: Api, username: string): Promise<Profile> {
  return api.call('GET', pathOf(username), profileShape);
}

/** Overall without `game`. */
export function ratingsOf(api: Api, username: string, game?: string): Promise<RatingHistory> {
  const query = game === undefined ? '' : `?game=${encodeURIComponent(game)}`;
  return api.call('GET', `${pathOf(username)}/ratings${query}`, ratingHistoryShape);
}

/** Pages count from 1. */
export function historyOf(api: Api, username: string, page: number): Promise<History> {
  const offset = (page - 1) * LIMITS.pageDefault;
  return api.call('GET', `${pathOf(username)}/matches?offset=${String(offset)}`, historyShape);
}
