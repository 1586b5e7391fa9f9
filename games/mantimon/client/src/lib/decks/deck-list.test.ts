import { describe, expect, test } from '@jest/globals';
import { cardShape } from '../../../../rules/cards.ts';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../../../../rules/content/starter-decks.ts';
import { PRESET_NAMES } from '../../../../rules/rules-config.ts';
import { rulesOf } from './deck-edits.ts';
import en from '../locales/en/decks.json' with { type: 'json' };
import es from '../locales/es/decks.json' with { type: 'json' };
import { formatDeckList, parseDeckList } from './deck-list.ts';

const nameOf = ({ id, name }) => (id === 'berry-tonic' ? 'Tónico de bayas' : name);
const parse = (text, preset = 'default', cards = SHIPPED_CARDS) =>
  parseDeckList(text, cards, rulesOf(preset), nameOf);

test.each([
  '3 Berry Tonic',
  '3x Berry Tonic',
  '3 X berry  tonic ',
  '3xBERRY TONIC',
  '3× Berry\u00a0Tonic',
  'x3 Berry Tonic',
  'Berry Tonic x3',
  'Berry Tonic × 3',
  'Berry Tonic (3)',
  'Berry Tonic - 3',
  'Berry Tonic\t3',
  '"3","Berry Tonic"',
  'Berry Tonic;3;',
  '- 3 berry-tonic # heals',
  '3 tonico de bayas',
  '3.00;Berry Tonic',
  '| 3 | Berry Tonic |',
  'Berry Tonic,item,3',
  'Name,HP,Qty\nBerry Tonic,60,3',
  'id;name;count\n17;Berry Tonic;3',
  '\ufeffTrainers (3):\r\n\r\n2 Berry Tonic\r\nBerry Tonic\r\n---\r\n0 Budmant',
  '1 Berry Tonic\r2 Berry Tonic',
])('%j is three Berry Tonics', (text) => {
  expect(parse(text).deck).toEqual({ cards: { 'berry-tonic': 3 }, energy: {} });
});

test('a name may start with an x or end in a digit', () => {
  const { budmant } = SHIPPED_CARDS;
  const cards = {
    a: { ...budmant, id: 'a', name: 'Xylo' },
    b: { ...budmant, id: 'b', name: 'Unit 7' },
  };
  expect(parse('2 Xylo\n1xXylo\nUnit 7\nUnit 7 x2\n1 Unit 7', 'default', cards)).toEqual({
    deck: { cards: { a: 3, b: 4 }, energy: {} },
    skipped: [],
  });
});

test('energy goes where the rules keep it', () => {
  expect(parse('20 Leaf Energy').deck).toEqual({ cards: {}, energy: { leaf: 20 } });
  expect(parse('20 Leaf Energy', 'classic').deck).toEqual({
    cards: { 'leaf-energy': 20 },
    energy: {},
  });
});

test('each unknown card is named with its line and the nearest match', () => {
  expect(parse('4 Budmant\r\n\r\n3x Thornmint\r\nCindrcub x2')).toEqual({
    faults: [
      { code: 'unknown', line: 3, name: 'Thornmint', nearest: 'Thornmant' },
      { code: 'unknown', line: 4, name: 'Cindrcub', nearest: 'Cindercub' },
    ],
  });
});

test.each(['-2 Budmant', '1.5 Budmant', 'Budmant x2,5', '101 Budmant'])(
  'the count in %j is refused',
  (text) => {
    expect(parse(text).faults).toEqual([{ code: 'count', line: 1, name: 'Budmant', most: 100 }]);
  },
);

test('a list with no card is refused', () => {
  expect(parse('\n# soon\n')).toEqual({ faults: [{ code: 'empty' }] });
});

test.each(PRESET_NAMES)('every starter survives copying and pasting under %s', (preset) => {
  const rules = rulesOf(preset);
  for (const recipe of Object.values(STARTER_DECKS)) {
    const deck = deckFrom(recipe, rules, SHIPPED_CARDS);
    expect(parse(formatDeckList(deck, SHIPPED_CARDS, rules), preset)).toEqual({
      deck,
      skipped: [],
    });
  }
});

const FOUR_MOSSBACKS = { cards: { mossback: 4 }, energy: {} };
const ownHeadings = [en, es].flatMap(({ decks }) =>
  [...Object.values(decks.groups), ...Object.values(decks.energy), decks.size, decks.deckTab].map(
    (text) => text.replace(/\{\{\w+\}\}/g, '20'),
  ),
);

describe.each(['4 Mossback', 'Mossback,4', 'Mossback\nMossback\nMossback\nMossback'])(
  'beside %j',
  (cards) => {
    test.each([
      'Thursday club',
      'Greens 2026 deck',
      '2 colour deck',
      'Mazo de Lucía',
      '== Main deck ==',
      'Quantity;Card name',
      'cantidad,nombre',
      ...ownHeadings,
    ])('the first line %j is skipped and shown', (text) => {
      expect(parse(`\n${text}\n${cards}`)).toEqual({
        deck: FOUR_MOSSBACKS,
        skipped: [{ line: 2, text }],
      });
    });

    test.each([
      'Total: 4',
      'TOTAL CARDS 4',
      '4 cards',
      '4,Total',
      'Total de cartas: 4',
      ...ownHeadings,
    ])('the last line %j is skipped and shown', (text) => {
      expect(parse(`${cards}\n${text}`)).toMatchObject({
        deck: FOUR_MOSSBACKS,
        skipped: [{ text }],
      });
    });
  },
);

test('notes around a counted list are skipped, as is a title that is one of its cards', () => {
  const { deck, skipped, faults } = parse('Mossback\nby Ada, 3 May\n\n4 Mossback\nGood luck!');
  expect(faults).toBeUndefined();
  expect([deck, skipped.map(({ line }) => line)]).toEqual([FOUR_MOSSBACKS, [1, 2, 5]]);
});

test.each([
  ['Mossbcak\n4 Budmant', 1],
  ['4 Dragon\n4 Budmant', 1],
  ['4 Budmant\nDragon x4', 2],
  ['4 Budmant\nMosback 4', 2],
  ['Dragon,4\nBudmant,4', 1],
  ['Budmant\nDragon', 2],
  ['count,name\n4,Budmant\n4,Dragon', 3],
  ['Dragon', 1],
])('in %j, line %d is an unknown card and no title', (text, line) => {
  expect(parse(text).faults).toMatchObject([{ code: 'unknown', line }]);
});

test('cards whose names differ only by emoji, marks or symbols are told apart', () => {
  const flag = (region) =>
    String.fromCodePoint(
      0x1f3f4,
      ...Buffer.from(`${region}\x7f`)
        .toJSON()
        .data.map((code) => 0xe0000 + code),
    );
  const names = [
    'Pip',
    'Pip 👩\u200D🚀',
    'Pip 👩\u200D🍳',
    '🐉',
    'Pip #2',
    'कमल',
    'कमला',
    `Rex ${flag('gbsct')}`,
    `Rex ${flag('gbeng')}`,
  ];
  const cards = Object.fromEntries(
    names.map((name, at) => [
      `c${at}`,
      cardShape.parse({ ...SHIPPED_CARDS.budmant, id: `c${at}`, name }),
    ]),
  );
  const deck = { cards: Object.fromEntries(names.map((_, at) => [`c${at}`, at + 1])), energy: {} };
  const list = formatDeckList(deck, cards, rulesOf('default'));
  expect(parse(list, 'default', cards)).toEqual({ deck, skipped: [] });
  expect(parse('2 Rex', 'default', cards).faults).toMatchObject([{ code: 'unknown' }]);
});
