import type { TournamentView } from '#shared/protocol/tournaments';
import { t, tGame } from '../../locales/translate.svelte.ts';

/** One line: the game, the format and the length of a match. */
export function describe({ game, format, bestOf }: TournamentView): string {
  return t('tournament.facts', {
    game: tGame(game)('title'),
    format: t(`tournament.formats.${format}`),
    bestOf,
  });
}
