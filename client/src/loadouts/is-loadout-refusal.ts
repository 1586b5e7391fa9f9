import type { Refusal } from '#shared/kit/rules';
import { ERRORS } from '#shared/protocol/errors';
import { CLIENT_ERRORS } from '../net/failure.ts';

/** Whether a seat was refused for its loadout. Out of play, a game has no refusal of any other kind. */
export function isLoadoutRefusal({ code }: Refusal): boolean {
  return !Object.hasOwn(ERRORS, code) && !CLIENT_ERRORS.some((known) => known === code);
}
