import { describe, expect, test } from '@jest/globals';
import { attacker } from '../testing/sample-cards.ts';
import { table } from '../testing/table.ts';

const [LEAF, TIDE] = ['leaf-energy', 'tide-energy'];

test('a basic goes from the hand to the bench, or into an empty active spot', () => {
  const { you } = table({ you: { active: null, hand: ['ox', 'owl'] } })
    .play({ type: 'playCreature', card: 'ox' })
    .play({ type: 'playCreature', card: 'owl' });
  expect(you).toMatchObject({ hand: [], active: { card: 'ox' }, bench: [{ card: 'owl' }] });
});

test('energy goes from the zone to any creature', () => {
  const match = table({ you: { bench: ['ox'], energyZone: [LEAF, TIDE] } });
  match.play({ type: 'attachEnergy', card: TIDE, slot: 1 });
  expect(match.you).toMatchObject({ energyZone: [LEAF], bench: [{ energy: [TIDE] }] });
});

test('an item is discarded, and a tool stays on its creature', () => {
  const { you } = table({ you: { hand: ['note', 'claw'] } })
    .play({ type: 'playTrainer', card: 'note' })
    .play({ type: 'playTrainer', card: 'claw', slot: 0 });
  expect(you).toMatchObject({ hand: ['pup'], discard: ['note'], active: { tools: ['claw'] } });
});

test('an ability works once a turn, from the bench too', () => {
  const study = { type: 'useAbility', slot: 1, ability: 0 } as const;
  const match = table({ you: { bench: ['owl'] } }).play(study);
  expect(match.you.hand).toEqual(['pup']);
  expect(match.refusal(study)).toBe('ability_used');
  expect(match.pass().pass().refusal(study)).toBeUndefined();
});

test('passing gives the opponent a turn, with a card and an energy', () => {
  const { state, foe } = table().pass();
  expect(state).toMatchObject({ turn: 6, current: 1, phase: 'main' });
  expect(foe).toMatchObject({ hand: ['pup'], energyZone: [LEAF] });
});

describe('ruling 3: evolving', () => {
  const hound = { type: 'evolve', card: 'hound', slot: 0 } as const;
  const wolf = { ...hound, card: 'wolf' };

  test('keeps damage, energy and tool, and clears statuses', () => {
    const kept = { damage: 30, energy: [LEAF], tools: ['claw'] };
    const { you } = table({
      you: { hand: ['hound'], active: { ...kept, statuses: ['poisoned', 'asleep'] } },
      turn: 3,
    }).play(hound);
    expect(you.active).toMatchObject({ ...kept, card: 'hound', under: ['pup'], statuses: [] });
  });

  test('waits a turn after being played or evolved', () => {
    const match = table({ you: { hand: ['pup', 'hound', 'hound', 'wolf'] } });
    match.play({ type: 'playCreature', card: 'pup' }).play(hound);
    expect(match.refusal({ ...hound, slot: 1 })).toBe('evolve_too_soon');
    expect(match.refusal(wolf)).toBe('evolve_too_soon');
    expect(match.pass().pass().play(wolf).you.active.under).toEqual(['pup', 'hound']);
  });
});

describe('ruling 4: retreating', () => {
  const retreat = { type: 'retreat', slot: 1 } as const;

  test('is paid with energy of the player’s choice, and clears statuses', () => {
    const match = table({
      you: { active: { energy: [LEAF, TIDE], statuses: ['confused', 'burned'] }, bench: ['ox'] },
    }).play(retreat);
    expect(match.choice()).toMatchObject({ kind: 'energy', options: [LEAF, TIDE], min: 1, max: 1 });
    expect(match.choose(1).you).toMatchObject({
      active: { card: 'ox' },
      bench: [{ card: 'pup', energy: [LEAF], statuses: [] }],
      discard: [TIDE],
    });
  });

  test('happens once a turn, even when it is free', () => {
    const booted = { tools: ['boots'] };
    const match = table({ you: { active: booted, bench: [booted] } }).play(retreat);
    expect(match.refusal(retreat)).toBe('retreated');
    expect(match.pass().pass().refusal(retreat)).toBeUndefined();
  });
});

test('ruling 6: any energy pays a colourless cost; attacking spends none, and ends the turn', () => {
  const match = table({ you: { active: { card: 'ox', energy: [TIDE, LEAF] } } }).attack();
  expect(match.foe.active.damage).toBe(50);
  expect(match.you.active.energy).toEqual([TIDE, LEAF]);
  expect(match.state.current).toBe(1);
});

describe('ruling 7: damage', () => {
  const imp = (tool) => ({ card: 'imp', tools: [tool] });

  test.each([
    ['the base', 'imp', 'pup', 40, undefined],
    ['weakness', 'imp', 'moss', 80, 'weak'],
    ['resistance', 'imp', 'newt', 10, 'resists'],
    ['another type', 'pup', 'moss', 20, undefined],
    ['the attacker’s modifiers before weakness', imp('mitten'), 'moss', 0, undefined],
    ['the attacker’s modifiers before resistance', imp('claw'), 'newt', 20, 'resists'],
    ['the defender’s modifiers after weakness', 'imp', { card: 'moss', guard: 10 }, 70, 'weak'],
    ['a standing ability', 'imp', 'crab', 30, undefined],
    ['never below zero', 'imp', { card: 'newt', guard: 50 }, 0, 'resists'],
  ])('%s', (_, active, defender, amount, affinity) => {
    const match = table({ you: { active }, foe: { active: defender } }).attack();
    expect(match.foe.active.damage).toBe(amount);
    expect(match.logged('damaged').map((blow) => blow.affinity)).toEqual([affinity]);
  });

  test('stops at zero, before a weakness could add to it', () => {
    const sketch = { settings: { preset: 'quick' }, foe: { active: 'moss' } };
    const { foe } = table({ ...sketch, you: { active: imp('mitten') } }).attack();
    expect(foe.active.damage).toBe(0);
  });

  test('a stadium for one type helps only that type, on either side', () => {
    const match = table({ stadium: { card: 'forge', owner: 0 }, foe: { active: 'imp' } });
    const { you, foe } = match.attack().attack();
    expect([foe.active.damage, you.active.damage]).toEqual([20, 60]);
  });

  test.each([
    ['claw', [40, 40, 30]],
    ['mitten', [0, 0, 0]],
  ])('on the bench, with a %s: modifiers count, weakness and resistance do not', (tool, damage) => {
    const { foe } = table({
      cards: [attacker('imp', 0, { handler: 'deal_damage', amount: 30, target: 'opponentBench' })],
      you: { active: imp(tool) },
      foe: { bench: ['moss', 'newt', 'crab'] },
    }).attack();
    expect(foe.bench.map((benched) => benched.damage)).toEqual(damage);
  });
});

test.each([
  ['heads', 0, 20],
  ['tails', 30, 0],
] as const)('ruling 8: a confused attacker flips %s', (coin, own, dealt) => {
  const match = table({ you: { active: { statuses: ['confused'] } }, coins: [coin] }).attack();
  expect([match.you.active.damage, match.foe.active.damage]).toEqual([own, dealt]);
  expect(match.state.current).toBe(1);
});

test('ruling 14: a new stadium sends the old one to its owner’s discard pile', () => {
  const match = table({ stadium: { card: 'meadow', owner: 1 }, you: { hand: ['forge'] } });
  match.play({ type: 'playTrainer', card: 'forge' });
  expect(match.state.stadium).toEqual({ card: 'forge', owner: 0 });
  expect(match.foe.discard).toEqual(['meadow']);
});
