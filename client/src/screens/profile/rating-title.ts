import { TEAMS } from '#shared/protocol/leaderboard';
import { t, tGame } from '../../locales/translate.svelte.ts';

/** For a key of a profile's `games`. */
export function ratingTitle(key: string): string {
  const game = tGame(key.replace(TEAMS, ''))('title');
  return key.endsWith(TEAMS) ? t('profile.inTeams', { game }) : game;
}
