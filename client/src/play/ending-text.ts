import type { MatchResult } from '#shared/protocol/matches';
import { t, tGame } from '../locales/translate.svelte.ts';

/** Why a match ended, in a sentence. It is empty when that was not kept. */
export function endingText({ ending, game, players }: MatchResult): string {
  if (!ending) return '';
  if (ending.words !== undefined) return tGame(game)(ending.words);
  const { bot, username = '' } = players[ending.seat ?? -1] ?? {};
  return t(`result.endings.${ending.reason}`, { name: bot ? t(`game.bot.${bot}`) : username });
}
