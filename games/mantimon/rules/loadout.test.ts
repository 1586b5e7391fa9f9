import { describe, expect, test } from '@jest/globals';
import type { BotLevel } from '#shared/kit/bot';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { LESSON_DECK, STAGES } from './content/campaign.ts';
import { SHIPPED_CARDS } from './content/shipped.ts';
import { deckFrom, STARTER_DECKS, type Recipe } from './content/starter-decks.ts';
import { chooseLoadout } from './loadout.ts';
import { settingsShape } from './settings.ts';

function choose(request: unknown, settings = {}, bot?: BotLevel) {
  const random = new SeededRandom(seedFrom('lots'));
  const terms = { settings: settingsShape.parse(settings), content: SHIPPED_CARDS, bot, random };
  return chooseLoadout(request, terms);
}

function given(recipe: Recipe, settings = {}) {
  return { loadout: deckFrom(recipe, settingsShape.parse(settings), SHIPPED_CARDS) };
}

describe('choosing a deck', () => {
  test('a starter is cut to the rules', () => {
    const quick = { preset: 'quick' };
    expect(choose({ starter: 'thicket' }, quick)).toEqual(given(STARTER_DECKS.thicket, quick));
  });

  test('asking for nothing gives a starter', () => {
    expect(Object.values(STARTER_DECKS).map((each) => given(each))).toContainEqual(choose(null));
  });

  test("one's own deck is taken only where it is legal", () => {
    const { loadout } = given(LESSON_DECK);
    expect(choose(loadout)).toEqual({ loadout });
    expect(choose(loadout, { preset: 'quick' })).toMatchObject({ refusal: { code: 'deck_size' } });
  });

  test.each([{ starter: 'constructor' }, 'thicket', { cards: { budmant: -1 } }])(
    '%j is no deck',
    (request) => {
      expect(choose(request)).toMatchObject({ refusal: { code: 'deck_malformed' } });
    },
  );

  test("a stage's bot gets the stage's deck", () => {
    for (const { id, level, recipe } of STAGES)
      expect(choose(undefined, { campaign: id }, level)).toEqual(given(recipe));
  });

  test('the player is dealt a deck in the lesson, and in no other stage', () => {
    const request = { starter: 'undertow' };
    expect(choose(request, { campaign: 'lesson' })).toEqual(given(LESSON_DECK));
    expect(choose(request, { campaign: 'champion' })).toEqual(given(STARTER_DECKS.undertow));
  });

  test('an unknown stage changes nothing', () => {
    expect(choose(undefined, { campaign: 'nowhere' }, 'easy')).toEqual(choose(undefined));
  });
});
