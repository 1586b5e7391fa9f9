import { describe, expect, test } from '@jest/globals';
import { attacker } from './testing/sample-cards.ts';
import { table } from './testing/table.ts';
import { outcomeOf } from './win-conditions.ts';

const DYING = { damage: 90 };

describe('ruling 10: a knock-out', () => {
  test.each([
    ['pup', 1],
    ['hound', 2],
    ['wolf', 3],
  ])('of a %s gives %i', (card, points) => {
    expect(table({ foe: { active: { card, damage: 140 } } }).attack().you.score).toBe(points);
  });

  test('discards all that is on and under it, and the owner picks who comes in', () => {
    const on = { under: ['pup'], tools: ['claw'], energy: ['leaf-energy'] };
    const match = table({
      foe: { active: { card: 'hound', damage: 100, ...on }, bench: ['ox', 'owl'] },
    }).attack();
    expect(match.foe.discard).toEqual(['pup', 'hound', 'claw', 'leaf-energy']);
    expect(match.choice(1).kind).toBe('promote');
    expect(match.choose(1).foe).toMatchObject({ active: { card: 'owl' }, bench: [{ card: 'ox' }] });
    expect(match.state).toMatchObject({ current: 1, phase: 'main' });
  });

  test('by confusion counts for the opponent', () => {
    const active = { ...DYING, statuses: ['confused' as const] };
    expect(table({ you: { active }, coins: ['tails'] }).attack().foe.score).toBe(1);
  });

  test('on the bench, by the loss of a stadium’s HP, counts at once', () => {
    const { foe, you, state } = table({
      stadium: { card: 'meadow', owner: 0 },
      you: { hand: ['forge'], bench: [{ damage: 110 }] },
    }).play({ type: 'playTrainer', card: 'forge' });
    expect([foe.score, you.bench, state.current]).toEqual([1, [], 0]);
  });

  test('takes as many prize cards as it is worth, which only their owner sees', () => {
    const match = table({
      settings: { prizes: { kind: 'cards', toWin: 3 } },
      you: { prizes: ['ox', 'owl', 'crab'] },
      foe: { active: { card: 'hound', damage: 100 }, bench: ['pup'] },
    }).attack();
    expect(match.choice()).toMatchObject({ kind: 'prize', options: ['', '', ''], min: 2, max: 2 });
    expect(match.choose(0, 2).you).toMatchObject({
      hand: ['ox', 'crab'],
      prizes: ['owl'],
      score: 2,
    });
    expect(match.logged('gotCards')).toMatchObject([{ cards: ['ox', 'crab'], audience: [0] }]);
  });
});

test('the fourth point wins, and nobody is asked for a new creature', () => {
  const { state } = table({ you: { score: 3 }, foe: { active: DYING, bench: ['pup'] } }).attack();
  expect(state).toMatchObject({ result: { winner: 0, ending: 'score' }, choices: [] });
  expect(outcomeOf(state)).toEqual([
    { place: 1, score: 4 },
    { place: 2, score: 0 },
  ]);
});

test('the last prize card wins, even when more are owed', () => {
  const match = table({
    settings: { prizes: { kind: 'cards', toWin: 2 } },
    you: { prizes: ['ox'], score: 1 },
    foe: { active: { card: 'wolf', damage: 140 }, bench: ['pup'] },
  });
  expect(match.attack().choose(0).state.result).toEqual({ winner: 0, ending: 'score' });
});

test('a player with no creature in play loses', () => {
  const { state } = table({ foe: { active: DYING, hand: ['pup'], score: 3 } }).attack();
  expect(state.result).toEqual({ winner: 0, ending: 'noCreatures' });
});

test.each([
  ['one each', { score: 3, bench: ['pup'] }, { score: 3, bench: ['pup'] }, null],
  ['two each', { score: 3 }, { score: 3 }, null],
  ['a different one each', { score: 3 }, { bench: ['pup'] }, null],
  ['two against one', { score: 3, bench: ['pup'] }, { score: 3 }, 0],
  ['one against two', {}, { score: 3 }, 1],
])('ruling 11: both win at once, with conditions met %s', (_, you, foe, winner) => {
  const { state } = table({
    cards: [attacker('bomb', 100, { handler: 'deal_damage', amount: 100, target: 'self' })],
    you: { active: 'bomb', ...you },
    foe,
  }).attack();
  expect(state.result.winner).toBe(winner);
});

test.each([
  [2, 1, [1, 2]],
  [1, 2, [2, 1]],
  [1, 1, [1, 1]],
])('at the turn limit or the time limit, %i to %i gives the places %j', (own, other, places) => {
  const sketch = { turn: 30, you: { score: own }, foe: { score: other } };
  const ended = [table(sketch).pass(), table(sketch).apply({ type: 'timeUp' })];
  expect(ended.map(({ state }) => state.result.ending)).toEqual(['turnLimit', 'timeUp']);
  for (const { state } of ended) expect(outcomeOf(state).map(({ place }) => place)).toEqual(places);
});

test('a forfeit loses, whatever the score', () => {
  const match = table({ you: { score: 3 } });
  expect(outcomeOf(match.state)).toBeUndefined();
  match.apply({ type: 'forfeit', seat: 0 });
  expect(match.state.result).toEqual({ winner: 1, ending: 'forfeit' });
});
