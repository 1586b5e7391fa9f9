import { expect, test } from '@jest/globals';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import { ENERGY_TYPES } from '../../../../rules/enums.ts';
import { lookOf } from './look.ts';
import { figureOf, pictureOf } from './picture.ts';
import { SYMBOLS } from './symbols.ts';

const cards = Object.values(SHIPPED_CARDS);
const creatures = cards.filter((card) => card.type === 'creature');
const MAX_PATHS = 120;

test('no two creatures look alike, even without their scenery', () => {
  const figures = creatures.map((card) => JSON.stringify(figureOf(card, SHIPPED_CARDS)));
  expect(new Set(figures).size).toBe(creatures.length);
});

test('every card has a picture of its own, of a few sound paths', () => {
  const pictures = cards.map((card) => pictureOf(card, SHIPPED_CARDS));
  expect(new Set(pictures.map((picture) => JSON.stringify(picture))).size).toBe(cards.length);
  expect(JSON.stringify(pictures)).not.toMatch(/NaN|undefined|null/);
  expect(Math.max(...pictures.map(({ length }) => length))).toBeLessThanOrEqual(MAX_PATHS);
});

test('an evolution keeps its line’s looks, one step more grown', () => {
  for (const card of creatures) {
    const earlier = creatures.find(({ id }) => id === card.evolvesFrom);
    if (!earlier) continue;
    const { seed, light, growth } = lookOf(earlier, SHIPPED_CARDS);
    expect(lookOf(card, SHIPPED_CARDS)).toMatchObject({ seed, light, growth: growth + 1 });
  }
});

test('an evolution of an unknown form is drawn on its line’s', () => {
  for (const card of creatures.filter(({ evolvesFrom }) => evolvesFrom)) {
    expect(figureOf({ ...card, form: 'teapot' }, SHIPPED_CARDS)).toEqual(
      figureOf(card, SHIPPED_CARDS),
    );
  }
});

test('energy types differ by symbol', () => {
  expect(new Set(Object.values(SYMBOLS)).size).toBe(ENERGY_TYPES.length);
});
