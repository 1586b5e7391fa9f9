import { describe, expect, test } from '@jest/globals';
import { BOT_LEVELS } from '#shared/kit/bot';
import { deckProblems } from '../deck.ts';
import { effectShape } from '../effects/effect.ts';
import { ENERGY_TYPES, STATUSES, TRAINER_TYPES } from '../enums.ts';
import { PRESET_NAMES } from '../rules-config.ts';
import { settingsShape } from '../settings.ts';
import { LESSON_DECK, STAGES } from './campaign.ts';
import { SHIPPED_CARDS } from './shipped.ts';
import { deckFrom, STARTER_DECKS, type Recipe } from './starter-decks.ts';

const cards = Object.values(SHIPPED_CARDS);
const colours = ENERGY_TYPES.filter((type) => type !== 'colourless');
const recipes: [string, Recipe][] = [
  ...Object.entries(STARTER_DECKS),
  ...STAGES.map(({ id, recipe }): [string, Recipe] => [`the ${id} stage`, recipe]),
  ["the lesson's own deck", LESSON_DECK],
];

describe('the card set', () => {
  test('has at least 100 cards, and a line of three stages in every type', () => {
    expect(cards.length).toBeGreaterThanOrEqual(100);
    const types = cards.flatMap((card) =>
      card.type === 'creature' && card.stage === 'stage2' ? [card.energyType] : [],
    );
    expect(new Set(types)).toEqual(new Set(colours));
  });

  test.each([
    ...effectShape.options.map(({ shape }) => ['handler', shape.handler.value]),
    ...STATUSES.map((status) => ['status', status]),
    ...TRAINER_TYPES.map((type) => ['trainerType', type]),
  ])('uses the %s %s', (field, value) => {
    expect(JSON.stringify(cards)).toContain(`"${field}":"${value}"`);
  });
});

describe.each(recipes)('%s', (_, recipe) => {
  test('is played as written under the default rules', () => {
    expect(deckFrom(recipe, settingsShape.parse({}), SHIPPED_CARDS).cards).toEqual(recipe.cards);
  });

  test.each(PRESET_NAMES)('is legal under %s, and can play all its evolutions', (preset) => {
    const settings = settingsShape.parse({ preset });
    const deck = deckFrom(recipe, settings, SHIPPED_CARDS);
    expect(deckProblems(deck, settings, SHIPPED_CARDS)).toEqual([]);
    const stranded = cards.filter(
      (card) =>
        card.id in deck.cards &&
        card.type === 'creature' &&
        card.evolvesFrom !== undefined &&
        !(card.evolvesFrom in deck.cards),
    );
    expect(stranded).toEqual([]);
  });
});

test('the campaign is a lesson, a club of each type and the champion, with rising skill', () => {
  const ids = STAGES.map(({ id }) => id);
  expect([ids[0], ids.at(-1)]).toEqual(['lesson', 'champion']);
  expect(ids.slice(1, -1).sort()).toEqual([...colours].sort());
  const skills = STAGES.map(({ level }) => BOT_LEVELS.indexOf(level));
  expect(skills).toEqual([...skills].sort());
  expect(new Set(skills).size).toBe(BOT_LEVELS.length);
});

test('each stage of the campaign has a deck of its own', () => {
  const others = [...Object.values(STARTER_DECKS), LESSON_DECK];
  for (const { recipe } of STAGES) {
    expect(others).not.toContainEqual(recipe);
    others.push(recipe);
  }
});
