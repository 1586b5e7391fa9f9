import type { Refusal } from '#shared/kit/rules';
import errors from '../locales/en/errors.json' with { type: 'json' };

/** Whether a seat was refused for its loadout. Out of play, a game has no refusal of any other kind. */
export function isLoadoutRefusal({ code }: Refusal): boolean {
  return !Object.hasOwn(errors, code);
}
