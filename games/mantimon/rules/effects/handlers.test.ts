import { describe, expect, test } from '@jest/globals';
import { attacker, creature, item, type EffectInput } from '../testing/sample-cards.ts';
import { table, type Sketch } from '../testing/table.ts';

const [LEAF, TIDE] = ['leaf-energy', 'tide-energy'];
const PLAY = { type: 'playTrainer', card: 'gadget' } as const;

function holding(effect: EffectInput, { you, ...sketch }: Sketch = {}) {
  const hand = ['gadget', ...(you?.hand ?? [])];
  return table({ ...sketch, cards: [item('gadget', effect)], you: { ...you, hand } });
}
const byItem = (effect: EffectInput, sketch?: Sketch) => holding(effect, sketch).play(PLAY);

function byAttack(damage, effect: EffectInput, { you, ...sketch }: Sketch = {}, fields = {}) {
  const cards = [attacker('hero', damage, effect)];
  return table({ ...sketch, cards, you: { ...you, active: { card: 'hero', ...fields } } }).attack();
}

describe('deal_damage', () => {
  test.each([
    ['self', undefined, [10, 0, 0, 0, 0, 0]],
    ['ownChoice', 1, [0, 10, 0, 0, 0, 0]],
    ['ownBenchChoice', 1, [0, 0, 10, 0, 0, 0]],
    ['ownAll', undefined, [10, 10, 10, 0, 0, 0]],
    ['defender', undefined, [0, 0, 0, 10, 0, 0]],
    ['opponentChoice', 1, [0, 0, 0, 0, 10, 0]],
    ['opponentBenchChoice', 1, [0, 0, 0, 0, 0, 10]],
    ['opponentBench', undefined, [0, 0, 0, 0, 10, 10]],
  ] as const)('reaches %s', (target, pick, damage) => {
    const side = { bench: ['crab', 'pup'] };
    const match = byItem({ handler: 'deal_damage', amount: 10, target }, { you: side, foe: side });
    if (pick) match.choose(pick);
    const all = match.state.players.flatMap(({ active, bench }) => [active, ...bench]);
    expect(all.map((each) => each.damage)).toEqual(damage);
  });

  test('from an attack on the active creature, counts weakness', () => {
    const snipe = { handler: 'deal_damage', amount: 30, target: 'opponentChoice' } as const;
    expect(byAttack(0, snipe, { foe: { active: 'moss' } }).foe.active.damage).toBe(60);
  });
});

test('heal stops at full HP', () => {
  const { you } = byItem(
    { handler: 'heal', amount: 30, target: 'ownAll' },
    { you: { active: { damage: 50 }, bench: [{ damage: 10 }] } },
  );
  expect([you.active.damage, you.bench[0].damage]).toEqual([20, 0]);
});

test('draw_cards draws as many as there are, and nobody loses by it', () => {
  const match = byItem({ handler: 'draw_cards', count: 3 }, { you: { deck: ['ox', 'owl'] } });
  expect([match.you.hand, match.state.result]).toEqual([['ox', 'owl'], null]);
  expect(match.logged('drew')).toEqual([{ type: 'drew', seat: 0, amount: 2 }]);
});

test.each([
  ['self', 0],
  ['opponent', 1],
] as const)('discard_cards lets %s choose what goes', (who, seat) => {
  const side = { hand: ['ox', 'owl'] };
  const match = byItem({ handler: 'discard_cards', count: 1, who }, { you: side, foe: side });
  const { hand, discard } = match.play({ type: 'choose', picks: [1] }, seat).state.players[seat];
  expect([hand, discard.at(-1)]).toEqual([['ox'], 'owl']);
});

test('apply_status comes after the blow, and cannot be used on the bench', () => {
  const poison = { handler: 'apply_status', status: 'poisoned', target: 'defender' } as const;
  expect(byAttack(20, poison).foe.active).toMatchObject({ damage: 30, statuses: ['poisoned'] });
  const abilities = [{ name: 'Fester', effects: [{ ...poison, target: 'self' as const }] }];
  const match = table({
    cards: [creature('toad', { abilities })],
    you: { active: 'toad', bench: ['toad'] },
  });
  const refusals = [0, 1].map((slot) => match.refusal({ type: 'useAbility', slot, ability: 0 }));
  expect(refusals).toEqual([undefined, 'no_effect']);
});

test('remove_status clears them all', () => {
  const { you } = byItem(
    { handler: 'remove_status', target: 'self' },
    { you: { active: { statuses: ['asleep', 'burned'] } } },
  );
  expect(you.active.statuses).toEqual([]);
});

test('coin_flip runs a branch for each coin, before the blow when it adds to that', () => {
  const { foe, you } = byAttack(
    10,
    {
      handler: 'coin_flip',
      flips: 3,
      heads: [{ handler: 'boost_damage', amount: 20 }],
      tails: [{ handler: 'draw_cards', count: 1 }],
    },
    { coins: ['heads', 'tails', 'heads'] },
  );
  expect([foe.active.damage, you.hand.length]).toEqual([50, 1]);
});

test('discard_energy asks its user only when it makes a difference', () => {
  const drain = { handler: 'discard_energy', count: 1, target: 'defender' } as const;
  const from = (...energy) => byItem(drain, { foe: { active: { energy } } });
  expect(from(LEAF, LEAF).foe).toMatchObject({ active: { energy: [LEAF] }, discard: [LEAF] });
  expect(from(LEAF, TIDE).play({ type: 'choose', picks: [1] }, 0).foe.discard).toEqual([TIDE]);
});

describe('search_deck', () => {
  const deck = ['pup', 'wolf', 'note', 'ox', LEAF, 'hound', 'claw'];
  const searching = (find, you = {}) =>
    byItem({ handler: 'search_deck', find, count: 2 }, { you: { deck, ...you } });

  test.each([
    ['basic', ['ox', 'pup']],
    ['evolution', ['hound', 'wolf']],
    ['creature', ['hound', 'ox', 'pup', 'wolf']],
    ['trainer', ['claw', 'note']],
  ])('for a %s offers %j, and tells only its user what was taken', (find, options) => {
    const match = searching(find);
    expect(match.choice().options).toEqual(options);
    expect(match.choose(0).you.hand).toEqual([options[0]]);
    const naming = match.events.filter((event) => JSON.stringify(event).includes(options[0]));
    expect(naming).toMatchObject([{ audience: [0] }]);
  });

  test('puts on the bench no more than fit', () => {
    const match = searching('basicToBench', { bench: Array(4).fill('owl') });
    expect(match.choice().max).toBe(1);
    expect(match.choose(0).you.bench.at(-1)).toMatchObject({ card: 'ox', playedOnTurn: 5 });
  });

  test('ruling 13: may find nothing, by choice or not, and shuffles all the same', () => {
    const noTrainers = ['pup', 'wolf', 'ox', 'owl', 'hound', 'crab'];
    for (const [{ you, state }, before] of [
      [searching('trainer').choose(), deck],
      [searching('trainer', { deck: noTrainers }), noTrainers],
    ] as const) {
      expect([you.hand, state.choices]).toEqual([[], []]);
      expect(you.deck).not.toEqual(before);
      expect(you.deck.toSorted()).toEqual(before.toSorted());
    }
  });
});

describe('boost_damage', () => {
  test.each([
    [undefined, 10],
    ['bench', 20],
    ['energy', 30],
    ['damage', 40],
  ] as const)('per %s adds %i', (per, added) => {
    const { foe } = byAttack(
      0,
      { handler: 'boost_damage', amount: 10, per },
      { you: { bench: ['pup', 'pup'] } },
      { energy: [LEAF, LEAF, LEAF], damage: 45 },
    );
    expect(foe.active.damage).toBe(added);
  });

  test('from a trainer lasts one turn', () => {
    const match = byItem({ handler: 'boost_damage', amount: 10 }).attack();
    expect(match.foe.active.damage).toBe(30);
    expect(match.pass().attack().foe.active.damage).toBe(50);
  });
});

test('guard lasts until its owner’s next turn', () => {
  const match = byAttack(0, { handler: 'guard', amount: 15, target: 'self' });
  expect(match.attack().you.active.damage).toBe(5);
  expect(match.pass().attack().you.active.damage).toBe(25);
});

test.each([
  ['deck', { energyDeck: [TIDE] }, [TIDE]],
  ['generated', { energyDeck: [TIDE] }, [TIDE, TIDE]],
  ['cards', { deck: ['ox', TIDE, 'pup'] }, [TIDE]],
])('attach_energy takes what the supply has when the source is %s', (source, side, energy) => {
  const { you } = byItem(
    { handler: 'attach_energy', count: 2, target: 'self' },
    { settings: { energy: { source } }, you: side },
  );
  expect(you).toMatchObject({ active: { energy }, flags: { attachments: 0 } });
});

test('switch_active swaps two creatures, and clears the statuses of the one that leaves', () => {
  const { foe } = byItem(
    { handler: 'switch_active', target: 'opponentBenchChoice' },
    { foe: { active: { statuses: ['asleep'] }, bench: ['ox', 'owl'] } },
  ).choose(1);
  expect(foe).toMatchObject({
    active: { card: 'owl' },
    bench: [{ card: 'ox' }, { card: 'pup', statuses: [] }],
  });
});

test('recover_cards returns creatures from the discard pile', () => {
  const match = byItem({ handler: 'recover_cards', count: 1 }, { you: { discard: [LEAF, 'ox'] } });
  expect(match.choose(0).you).toMatchObject({ hand: ['ox'], discard: [LEAF, 'gadget'] });
});

describe('ruling 13: with nothing to work on', () => {
  const IDLE: [EffectInput, Sketch][] = [
    [{ handler: 'deal_damage', amount: 10, target: 'opponentBenchChoice' }, {}],
    [{ handler: 'heal', amount: 10, target: 'ownChoice' }, {}],
    [{ handler: 'draw_cards', count: 1 }, { you: { deck: [] } }],
    [{ handler: 'discard_cards', count: 1, who: 'self' }, {}],
    [{ handler: 'discard_cards', count: 1, who: 'opponent' }, {}],
    [
      { handler: 'apply_status', status: 'confused', target: 'defender' },
      { foe: { active: { statuses: ['confused'] } } },
    ],
    [{ handler: 'remove_status', target: 'self' }, {}],
    [{ handler: 'discard_energy', count: 1, target: 'opponentChoice' }, {}],
    [{ handler: 'boost_damage', amount: 10, per: 'bench' }, {}],
    [{ handler: 'attach_energy', count: 1, target: 'self' }, { you: { energyDeck: [] } }],
    [{ handler: 'switch_active', target: 'ownBenchChoice' }, {}],
    [{ handler: 'recover_cards', count: 1 }, {}],
  ];

  test.each(IDLE)('an attack skips %j', (effect, sketch) => {
    const match = byAttack(10, effect, sketch);
    expect(match.logged('noEffect')).toHaveLength(1);
    expect([match.foe.active.damage, match.state.current]).toEqual([10, 1]);
  });

  test.each<[EffectInput, Sketch]>([
    ...IDLE,
    [{ handler: 'coin_flip', heads: [{ handler: 'heal', amount: 10, target: 'self' }] }, {}],
    [{ handler: 'search_deck', find: 'basic', count: 1 }, { you: { deck: [] } }],
    [
      { handler: 'search_deck', find: 'basicToBench', count: 1 },
      { settings: { bench: { size: 0 } } },
    ],
    [{ handler: 'guard', amount: 10, target: 'self' }, { you: { active: null } }],
    [
      { handler: 'boost_damage', amount: 10 },
      { settings: { preset: 'classic' }, turn: 1 },
    ],
  ])('a trainer cannot be played for %j', (effect, sketch) => {
    expect(holding(effect, sketch).refusal(PLAY)).toBe('no_effect');
  });
});
