import { closest, distance } from 'fastest-levenshtein';
import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
import type { Deck } from '../../../../rules/deck.ts';
import { CARD_TYPES } from '../../../../rules/enums.ts';
import type { RulesConfig } from '../../../../rules/rules-config.ts';
import { fold } from './card-search.ts';
import { copiesIn, EMPTY_DECK, MAX_COPIES, withCopies } from './deck-edits.ts';
import {
  readingsOf,
  rowReadingsOf,
  splitLines,
  tidy,
  type ListLine,
  type Reading,
} from './list-line.ts';

/** `line` counts from 1, blank lines too. */
export type ListFault =
  | { code: 'unknown'; line: number; name: string; nearest: string }
  | { code: 'count'; line: number; name: string; most: number }
  | { code: 'empty' };

export interface DeckList {
  deck: Deck;
  /** Titles, headings, totals and notes, to be shown in case one was meant as a card. */
  skipped: { line: number; text: string }[];
}

/** A name this few edits from a card's is that card misspelt, and no title. */
const MAX_TYPOS = 2;
const COUNT_WORDS = 'count|qty|quantity|copies|amount|cantidad|copias';
const COUNT_HEADER = new RegExp(`^(?:${COUNT_WORDS})$`);
const DECK_WORD = /\b(?:deck|decklist|list|mazo|baraja|lista)\b/i;
/** The words of headings, totals and table headers, the builder's own too, in English and Spanish. */
const HEADING_WORDS = new Set(
  `${COUNT_WORDS}|deck|decklist|list|main|card|total|sum|number|of|name|id|type|kind|creature|basic|stage|trainer|item
  supporter|stadium|tool|energy|energies|made|each|turn|only|the|mazo|baraja|lista|carta|suma|numero|de|del|nombre|tipo
  criatura|basica|fase|entrenador|entrenadores|objeto|ayudante|estadio|herramienta|energia|creada|cada|turno|solo|cuentan|los`.split(
    /[|\s]+/,
  ),
);
/** "4 Budmant", "x4, Budmant" and "Budmant x4", but neither "2026 league" nor "1st place". */
const PLAINLY_COUNTED = /^[x×]?[-−]?\d{1,3}(?:[.,]\d+)?[x×*]?[\s,;|]|\s[(]?[x×*]\s*\d+\)?$/i;

/** Finds a card by its id or either name: as it is written, or else by its letters and digits. */
class CardIndex {
  readonly #exact = new Map<string, CardDefinition>();
  readonly #folded = new Map<string, CardDefinition[]>();

  constructor(cards: CardRegistry, nameOf: (card: CardDefinition) => string) {
    for (const spell of [
      ({ id }: CardDefinition): string => id,
      nameOf,
      ({ name }: CardDefinition): string => name,
    ]) {
      for (const card of Object.values(cards)) {
        const folded = fold(spell(card));
        this.#exact.set(tidy(spell(card)).toLowerCase(), card);
        if (folded) this.#folded.set(folded, [card, ...(this.#folded.get(folded) ?? [])]);
      }
    }
  }

  exact(name: string): CardDefinition | undefined {
    return this.#exact.get(name.toLowerCase());
  }

  /** Nothing when it could be either of two cards, such as two that differ by an emoji. */
  find(name: string): CardDefinition | undefined {
    const [card, ...others] = this.#folded.get(fold(name)) ?? [];
    return this.exact(name) ?? (others.every((other) => other === card) ? card : undefined);
  }

  nearest(name: string): { card: CardDefinition | undefined; typos: number } {
    const key = closest(fold(name), [...this.#folded.keys()]);
    return { card: this.#folded.get(key)?.[0], typos: distance(fold(name), key) };
  }
}

interface Entry extends ListLine {
  readings: Reading[];
  found: (Reading & { card: CardDefinition }) | undefined;
}

function readEntries(list: string, index: CardIndex): Entry[] {
  const lines = splitLines(list);
  const header = lines.find(
    ({ cells }) => cells.length > 1 && cells.some((cell) => COUNT_HEADER.test(fold(cell))),
  );
  const countColumn = header?.cells.findIndex((cell) => COUNT_HEADER.test(fold(cell))) ?? -1;
  return lines.flatMap((line) => {
    const [plain, row] = [
      readingsOf(line.text),
      line.text ? rowReadingsOf(line.cells, countColumn) : [],
    ];
    const readings = header ? [...row, ...plain] : [...plain, ...row];
    const [found] = [
      ...(line.whole === line.text ? [] : readingsOf(line.whole)).map((reading) => ({
        ...reading,
        card: index.exact(reading.name),
      })),
      ...readings.map((reading) => ({ ...reading, card: index.find(reading.name) })),
    ].flatMap(({ card, ...reading }) => (card ? { ...reading, card } : []));
    return found || fold(line.text) ? { ...line, readings, found } : [];
  });
}

function isHeading(text: string): boolean {
  const words = text
    .split(/[^\p{L}\p{M}]+/u)
    .map(fold)
    .filter(Boolean);
  return (
    words.length > 0 &&
    words.every((word) => HEADING_WORDS.has(word) || HEADING_WORDS.has(word.replace(/s$/, '')))
  );
}

/** Where the line has a number, if anywhere. */
function layoutOf({ text, readings }: Entry): 'first' | 'later' | 'none' {
  if (readings.every(({ count }) => count === undefined)) return 'none';
  return /^[x×]?\d/i.test(text) && PLAINLY_COUNTED.test(text) ? 'first' : 'later';
}

/** Whether a line is a title, a heading, a total or a note. One that may be a misspelt card is not. */
function isSkipped(entry: Entry, entries: readonly Entry[], index: CardIndex): boolean {
  const { text, readings, found } = entry;
  const isFirst = entry === entries[0] && entries.length > 1;
  if (found) {
    if (!isFirst || found.count !== undefined) return false;
    // A deck is often named after its best card.
    const rest = entries.slice(1).flatMap((other) => other.found ?? []);
    return (
      rest.every(({ count }) => count !== undefined) && rest.some(({ card }) => card === found.card)
    );
  }
  if (isHeading(text) || (isFirst && DECK_WORD.test(text))) return true;
  if (
    PLAINLY_COUNTED.test(text) ||
    readings.some(({ name }) => fold(name) && index.nearest(name).typos <= MAX_TYPOS)
  )
    return false;
  const layout = layoutOf(entry);
  if (isFirst && layout === 'none') return true;
  const cardLines = entries.filter((other) => other.found && !isSkipped(other, entries, index));
  return cardLines.length > 0 && !cardLines.some((other) => layoutOf(other) === layout);
}

/**
 * Reads a pasted list. A card goes by its own name, its id or `nameOf`, and repeated lines add up.
 *
 * @example parseDeckList('4x Budmant\nleaf energy x20', cards, rules, ({ name }) => name)
 */
export function parseDeckList(
  list: string,
  cards: CardRegistry,
  rules: RulesConfig,
  nameOf: (card: CardDefinition) => string,
): DeckList | { faults: ListFault[] } {
  const index = new CardIndex(cards, nameOf);
  const entries = readEntries(list, index);
  const faults: ListFault[] = [];
  const skipped: DeckList['skipped'] = [];
  let deck = EMPTY_DECK;

  for (const entry of entries) {
    const { line, text, readings, found } = entry;
    if (isSkipped(entry, entries, index)) {
      skipped.push({ line, text });
    } else if (found) {
      const { card, count = 1 } = found;
      const total = copiesIn(deck, card, rules) + count;
      if (total <= MAX_COPIES) deck = withCopies(deck, card, total, rules);
      else faults.push({ code: 'count', line, name: nameOf(card), most: MAX_COPIES });
    } else {
      const name = readings[0]?.name ?? text;
      const { card } = index.nearest(name);
      faults.push({ code: 'unknown', line, name, nearest: card ? nameOf(card) : '' });
    }
  }
  if (faults.length > 0) return { faults };
  return deck === EMPTY_DECK ? { faults: [{ code: 'empty' }] } : { deck, skipped };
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
