import { ACHIEVEMENTS } from '#shared/protocol/achievements';
import { listGames } from '../catalogue/games.svelte.ts';
import { keysOfGame, t, tGame } from '../locales/translate.svelte.ts';
import { ACHIEVEMENT_ART, GAME_ACHIEVEMENT_ART } from './achievement-art.ts';

export interface Achievement {
  id: string;
  title: string;
  goal: string;
  art: typeof GAME_ACHIEVEMENT_ART;
}

/** The platform's, then those that each game's bundle names. */
export function knownAchievements(): Achievement[] {
  const platform = ACHIEVEMENTS.map((id) => ({
    id,
    title: t(`achievements.${id}.title`),
    goal: t(`achievements.${id}.goal`),
    art: ACHIEVEMENT_ART[id],
  }));
  const ofGames = listGames().flatMap(({ manifest: { id: game } }) => {
    const text = tGame(game);
    return keysOfGame(game, 'achievements').map((id) => ({
      id: `${game}:${id}`,
      title: text(`achievements.${id}.title`),
      goal: t('profile.achievements.inGame', {
        game: text('title'),
        goal: text(`achievements.${id}.description`),
      }),
      art: GAME_ACHIEVEMENT_ART,
    }));
  });
  return [...platform, ...ofGames];
}
