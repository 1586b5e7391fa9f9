import { Refused } from '#shared/protocol/errors';
import { LIMITS, lengthOf } from '#shared/protocol/limits';
import type { ProfanityFilter } from '../profanity/profanity.ts';

/** Controls other than a line break, and halves of a character: the databases differ on them. */
const UNSTORABLE = /(?!\n)[\p{Cc}\p{Cs}]/gu;

/** A bio as it is stored and shown, or a refusal. */
export function checkBio(typed: string, profanity: ProfanityFilter): string {
  const bio = typed.replaceAll('\t', ' ').replace(UNSTORABLE, '').normalize('NFC').trim();
  if (lengthOf(bio) > LIMITS.bioMax) throw new Refused('bio_length', { max: LIMITS.bioMax });
  return profanity.mask(bio);
}
