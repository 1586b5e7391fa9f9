import { describe, expect, test } from '@jest/globals';
import { configFor } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from '../index.ts';
import { dealt } from '../testing/table.ts';
import { privateView, publicView } from '../visibility.ts';

const BASICS = { pup: 10, ox: 10 };
const ONE_BASIC = { pup: 1, note: 10, tutor: 9 };
const deals = (decks, settings = {}) =>
  Array.from({ length: 40 }, (_, seed) => dealt(decks, settings, seed));

describe('ruling 1: the deal', () => {
  test('either seat may start', () => {
    expect(new Set(deals([BASICS, BASICS]).map(({ state }) => state.current)).size).toBe(2);
  });

  test('a hand with no basic is shown and drawn again', () => {
    const redrawn = deals([ONE_BASIC, BASICS]).filter(({ you }) => you.redrawn.length > 0);
    expect(redrawn.length).toBeGreaterThan(0);
    for (const match of redrawn) {
      const hands = [...match.you.redrawn];
      expect(match.you.hand).toContain('pup');
      expect([match.you.hand.length, match.you.deck.length]).toEqual([7, 13]);
      expect(publicView(match.state).sides[0].shownHand).toEqual(hands.at(-1));
      match.choose().choose(0).choose(0);
      expect(match.logged('redrew').map(({ cards }) => cards)).toEqual(hands);
      expect(match.logged('drew')).toHaveLength(1);
    }
  });

  test('the opponent may draw a card for each redraw more than their own', () => {
    for (const match of deals([ONE_BASIC, ONE_BASIC])) {
      const lead = match.you.redrawn.length - match.foe.redrawn.length;
      const [seat, max] = [Number(lead > 0), Math.min(13, Math.abs(lead))];
      const offers = match.state.choices.filter(({ kind }) => kind === 'bonusDraw');
      expect(offers).toMatchObject(lead === 0 ? [] : [{ seat, min: 0, max }]);
      if (lead !== 0) match.choose(...Array(max).keys());
      expect(match.state.players[seat].hand).toHaveLength(7 + max);
    }
  });

  test('takes two legal decks', () => {
    expect(() => dealt([BASICS, { hound: 10, note: 10 }])).toThrow('needs a basic');
    expect(() => rules.setup(configFor(rules, 3), new SeededRandom(seedFrom(0)))).toThrow(
      'two players',
    );
  });
});

test('ruling 2: opening creatures lie face down until both players have placed theirs', () => {
  const match = dealt([BASICS, BASICS]);
  const [first, second] = match.choice().options;
  match.choose(1, 0);
  expect(privateView(match.state, 0).faceDown).toEqual([second, first]);
  expect(publicView(match.state).sides[0].faceDownCount).toBe(2);
  expect(JSON.stringify([publicView(match.state), match.events])).not.toMatch(/"(pup|ox)"/);
  match.choose(0);
  expect(match.you).toMatchObject({ active: { card: second }, bench: [{ card: first }] });
  expect(match.logged('revealed').map(({ seat }) => seat)).toEqual([0, 0, 1]);
  expect(match.state).toMatchObject({ turn: 1, phase: 'main' });
});
