import { expect, test } from '@jest/globals';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../../../../rules/content/starter-decks.ts';
import { PRESET_NAMES } from '../../../../rules/rules-config.ts';
import { rulesOf } from './deck-edits.ts';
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
  '\ufeffTrainers (3):\r\n\r\n2 Berry Tonic\r\nBerry Tonic\r\n---\r\n0 Budmant',
  '1 Berry Tonic\r2 Berry Tonic',
])('%j is three Berry Tonics', (text) => {
  expect(parse(text)).toEqual({ deck: { cards: { 'berry-tonic': 3 }, energy: {} } });
});

test('a name may start with an x or end in a digit', () => {
  const { budmant } = SHIPPED_CARDS;
  const cards = {
    a: { ...budmant, id: 'a', name: 'Xylo' },
    b: { ...budmant, id: 'b', name: 'Unit 7' },
  };
  expect(parse('2 Xylo\n1xXylo\nUnit 7\nUnit 7 x2\n1 Unit 7', 'default', cards)).toEqual({
    deck: { cards: { a: 3, b: 4 }, energy: {} },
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
    expect(parse(formatDeckList(deck, SHIPPED_CARDS, rules), preset)).toEqual({ deck });
  }
});
