import unhomoglyph from 'unhomoglyph';
import { Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import { hasInvisible } from '#shared/protocol/visible-text';

/** Down, up and down again, so that ẞ, ß and SS all meet. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase();
}

/** The text with each letter replaced by the one that stands for all that look like it (UTS 39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFKD').replace(/\p{DI}/gu, '')).normalize('NFD');
}

/**
 * Two names clash when either key is the same. A single key would not do: I is a capital i and
 * looks like l, so it would have to take Mei and Mel for one name. A new name must also
 * differ in `bareKey`, which has no punctuation or spaces.
 */
export function nameKeys(name: string): Record<'caseKey' | 'lookKey' | 'bareKey', string> {
  const caseKey = skeleton(foldCase(name.normalize('NFKC')));
  const bareKey = caseKey.replace(/[\p{P}\s$+<=>^`|~]/gu, '') || caseKey;
  return { caseKey, lookKey: skeleton(foldCase(skeleton(name))), bareKey };
}

/** Refused as any word of a name. */
const RESERVED_WORDS = [
  'admin',
  'administrator',
  'moderator',
  'staff',
  'arcadehub',
  'bot',
  'teacher',
  'headteacher',
  'headmaster',
  'headmistress',
  'profesor',
  'profesora',
];
/** Refused only as a whole name, since they are harmless beside other words. */
const RESERVED_NAMES = [
  'mod',
  'operator',
  'server',
  'support',
  'system',
  'computer',
  'cpu',
  'principal',
  'professor',
  'profe',
  'maestro',
  'maestra',
  'director',
  'directora',
];

function readsAs(text: string, words: readonly string[]): boolean {
  // Stricter than uniqueness: accents are dropped, and i, l and 1 are all one letter.
  const blur = (key: string): string => key.replace(/\p{M}/gu, '').replaceAll('i', 'l');
  const readings = Object.values(nameKeys(text)).map(blur);
  return words.some((word) => readings.includes(blur(nameKeys(word).caseKey)));
}

function posesAsStaffOrBot(name: string, isBot: boolean): boolean {
  const reserved = RESERVED_WORDS.filter((word) => !isBot || word !== 'bot');
  const plain = name.normalize('NFKC');
  const words = plain.split(/[^\p{L}\p{M}\p{N}]+/u);
  const parts = plain.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u);
  const unnumbered = (text: string): string => text.replace(/\p{N}+$/u, '');
  return (
    readsAs(unnumbered(words.join('')), [...RESERVED_WORDS, ...RESERVED_NAMES]) ||
    [...words.map(unnumbered), ...parts].some((word) => readsAs(word, reserved))
  );
}

/** A name as it is stored and shown: composed, trimmed, with single plain spaces. */
export function tidyName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}

/** The tidied name, or a refusal with the reason why nobody may have it. */
export function checkName(typed: string, isBot = false): string {
  const name = tidyName(typed);
  const { usernameMin: min, usernameMax: max } = LIMITS;
  if (lengthOf(name) < min || lengthOf(name) > max) throw new Refused('name_length', { min, max });
  if (hasInvisible(name)) throw new Refused('name_invisible');
  if (posesAsStaffOrBot(name, isBot)) throw new Refused('name_reserved');
  // In a profile's address, two dots would mean the folder above.
  if (name === '..') throw new Refused('name_dots');
  return name;
}
