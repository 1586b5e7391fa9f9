import { closest } from 'fastest-levenshtein';
import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
import type { Deck } from '../../../../rules/deck.ts';
import { CARD_TYPES } from '../../../../rules/enums.ts';
import type { RulesConfig } from '../../../../rules/rules-config.ts';
import { fold } from './card-search.ts';
import { copiesIn, EMPTY_DECK, MAX_COPIES, withCopies } from './deck-edits.ts';

/** `line` counts from 1, blank lines too. */
export type ListFault =
  | { code: 'unknown'; line: number; name: string; nearest: string }
  | { code: 'count'; line: number; name: string; most: number }
  | { code: 'empty' };

/** Far longer than any card's line. What is past it is neither read nor shown. */
const MAX_LINE_LENGTH = 120;
const COMMENT = /(?:#|\/\/).*/;
const BULLET = /^[-*•–]\s+/;
/** "Creatures:", "Trainers (14)", "Energy deck: 20". */
const HEADING =
  /^(?:creatures?|trainers?|energy|criaturas?|entrenador(?:es)?|energias?)(?:deck)?\d*$/;
/** Signs and fractions are caught too, so that they are refused rather than misread. */
const NUMBER = String.raw`(?<count>[-−]?\d+(?:[.,]\d+)?)`;
const COUNTED = [
  String.raw`^[x×]?${NUMBER}\s*[x×*]\s+(?<name>.+)$`,
  String.raw`^[x×]?${NUMBER}(?<name>.+)$`,
  String.raw`^${NUMBER}\s*[x×](?<name>.+)$`,
  String.raw`^(?<name>.+?)\s[(]?[x×*]\s*${NUMBER}[\s),;]*$`,
  String.raw`^(?<name>.+?)${NUMBER}\s*[x×]?[\s),;]*$`,
  String.raw`^(?<name>.+?)[x×]${NUMBER}$`,
].map((source) => new RegExp(source, 'i'));

/** Each way to read a line, the likeliest first. A name may itself hold a digit or an x. */
function readings(text: string): { name: string; count: number }[] {
  const counted = COUNTED.flatMap((pattern) => {
    const { name, count } = pattern.exec(text)?.groups ?? {};
    if (name === undefined || count === undefined) return [];
    return [{ name: name.trim(), count: /^\d+$/.test(count) ? Number(count) : NaN }];
  });
  return [...counted, { name: text, count: 1 }];
}

/**
 * Reads a pasted list. A card goes by its own name, its id or `nameOf`, and repeated lines add up.
 *
 * @example parseDeckList('4x Budmant\nleaf energy x20', cards, rules, ({ name }) => name)
 */
export function parseDeckList(
  text: string,
  cards: CardRegistry,
  rules: RulesConfig,
  nameOf: (card: CardDefinition) => string,
): { deck: Deck } | { faults: ListFault[] } {
  const all = Object.values(cards);
  const byName = new Map([
    ...all.map((card) => [fold(card.id), card] as const),
    ...all.map((card) => [fold(nameOf(card)), card] as const),
    ...all.map((card) => [fold(card.name), card] as const),
  ]);
  const faults: ListFault[] = [];
  let deck = EMPTY_DECK;

  for (const [index, raw] of text.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const line = index + 1;
    const entry = raw
      .normalize('NFKC')
      .replace(/[\p{Cf}"“”]/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, MAX_LINE_LENGTH)
      .replace(COMMENT, '')
      .replace(BULLET, '')
      .trim();
    if (fold(entry) === '') continue;
    const ways = readings(entry);
    const read = ways.find(({ name }) => byName.has(fold(name)));
    const card = read && byName.get(fold(read.name));
    if (read && card) {
      const total = copiesIn(deck, card, rules) + read.count;
      if (total <= MAX_COPIES) deck = withCopies(deck, card, total, rules);
      else faults.push({ code: 'count', line, name: nameOf(card), most: MAX_COPIES });
    } else if (!HEADING.test(fold(entry))) {
      const name = ways[0]?.name ?? entry;
      const nearest = byName.get(closest(fold(name), [...byName.keys()]));
      faults.push({ code: 'unknown', line, name, nearest: nearest ? nameOf(nearest) : '' });
    }
  }
  if (faults.length > 0) return { faults };
  return deck === EMPTY_DECK ? { faults: [{ code: 'empty' }] } : { deck };
}

/** By the cards' own names, so that the list can be pasted in any language. */
export function formatDeckList(deck: Deck, cards: CardRegistry, rules: RulesConfig): string {
  return CARD_TYPES.map((type) =>
    Object.values(cards)
      .filter((card) => card.type === type && copiesIn(deck, card, rules) > 0)
      .map((card) => `${String(copiesIn(deck, card, rules))} ${card.name}\n`)
      .join(''),
  )
    .filter(Boolean)
    .join('\n');
}
