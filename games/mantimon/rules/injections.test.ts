import { expect, test } from '@jest/globals';
import { setUpBotMatch } from '#shared/kit/bot-seats';
import { game } from '../server/bot/index.ts';

function playUntil(reached) {
  const { match, bots } = setUpBotMatch(game, { levels: ['hard', 'hard'], seed: 1 });
  while (!match.outcome && !reached(match.state)) {
    bots.act();
    match.step();
  }
  match.takeEvents();
  return match;
}
const midGame = () => playUntil(({ turn, choices }) => turn > 1 && choices.length === 0);

test('an extra draw gives both players cards, but never the last, and names none', () => {
  const match = midGame();
  const [one, two] = match.state.players;
  one.hand = [];
  two.hand = [];
  two.deck.splice(2);
  match.inject({ type: 'extraDraw', count: 3 });
  expect([one.hand.length, two.hand.length, two.deck.length]).toEqual([3, 1, 1]);
  expect(match.takeEvents()).toEqual([
    { type: 'injected', name: 'extraDraw' },
    { type: 'drew', seat: 0, amount: 3 },
    { type: 'drew', seat: 1, amount: 1 },
  ]);
});

test('healing rain heals both sides, and no more than their damage', () => {
  const match = midGame();
  const [one, two] = match.state.players.map(({ active }) => active);
  one.damage = 40;
  two.damage = 10;
  match.inject({ type: 'healingRain' });
  expect([one.damage, two.damage]).toEqual([10, 0]);
});

test.each(['extraDraw', 'healingRain'])('%s waits for a choice to be made', (type) => {
  const match = playUntil(({ choices }) => choices.length > 0);
  expect(match.inject({ type }).message).toContain('in the middle of a choice');
});
