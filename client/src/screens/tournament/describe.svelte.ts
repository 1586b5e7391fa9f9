import type { TournamentView } from '#shared/protocol/tournaments';
import { t, tGame } from '../../locales/translate.svelte.ts';

/** One line: the game, the format and the length of a match. */
export function describe({
  game,
  format,
  bestOf,
  minutes,
  rounds,
  botsOnly,
}: TournamentView): string {
  const length =
    minutes !== null
      ? t('tournament.minutes', { count: minutes })
      : rounds !== null && bestOf === 1
        ? t('tournament.roundCount', { count: rounds })
        : t('tournament.bestOf', { bestOf });
  return t('tournament.facts', {
    game: tGame(game)('title'),
    format: t(`tournament.formats.${format}`),
    length: botsOnly ? `${length} · ${t('bots.only')}` : length,
  });
}
