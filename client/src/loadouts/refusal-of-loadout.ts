import type { Game } from '#shared/kit/game';
import { SecureRandom } from '#shared/kit/random';
import type { Refusal } from '#shared/kit/rules';

/** Why a loadout would not do in a practice match. Settings that do not parse are their own fault. */
export function refusalOfLoadout(
  game: Game,
  loadout: unknown,
  given: unknown,
): Refusal | undefined {
  const settings = game.rules.settings.safeParse(given);
  if (!settings.success) return undefined;
  const terms = { settings: settings.data, content: game.content, random: new SecureRandom() };
  const choice = game.chooseLoadout?.(loadout, terms);
  return choice && 'refusal' in choice ? choice.refusal : undefined;
}
