import { describe, expect, test } from '@jest/globals';
import { item } from '../testing/sample-cards.ts';
import { table } from '../testing/table.ts';

const suffering = (...statuses) => ({ active: { statuses } });

test.each([
  [['asleep'], 'paralysed', ['paralysed']],
  [['paralysed', 'burned'], 'confused', ['burned', 'confused']],
  [['confused', 'poisoned'], 'asleep', ['poisoned', 'asleep']],
  [['asleep', 'poisoned'], 'burned', ['asleep', 'poisoned', 'burned']],
] as const)('ruling 5: %j and then %s gives %j', (held, status, after) => {
  const { foe } = table({
    cards: [item('hex', { handler: 'apply_status', status, target: 'defender' })],
    you: { hand: ['hex'] },
    foe: suffering(...held),
  }).play({ type: 'playTrainer', card: 'hex' });
  expect(foe.active.statuses).toEqual(after);
});

describe('ruling 9: the check-up', () => {
  test('goes poison, burn and its flip, the flip to wake, knock-outs', () => {
    const { events } = table({
      foe: { active: { damage: 70, statuses: ['asleep', 'burned', 'poisoned'] } },
      coins: ['heads', 'heads'],
    }).pass();
    expect(events.map(({ type, status }) => (status ? `${type} ${status}` : type))).toEqual([
      'passed',
      'damaged poisoned',
      'damaged burned',
      'flipped burned',
      'statusRemoved burned',
      'flipped asleep',
      'statusRemoved asleep',
      'knockedOut',
      'scored',
      'ended',
    ]);
  });

  test('tails cures nothing, and it comes after both players’ turns', () => {
    const statuses = ['poisoned', 'burned', 'asleep'];
    const match = table({ you: suffering(...statuses), coins: Array(4).fill('tails') });
    expect(match.pass().pass().you.active).toMatchObject({ damage: 60, statuses });
  });

  test('paralysis ends after its owner’s turn', () => {
    const match = table({ foe: suffering('paralysed') });
    expect(match.pass().foe.active.statuses).toEqual(['paralysed']);
    expect(match.pass().foe.active.statuses).toEqual([]);
  });
});

describe('ruling 12: running out', () => {
  test('the last card may be drawn; failing the turn’s own draw loses', () => {
    const match = table({ foe: { deck: ['pup'] } });
    expect(match.pass().pass().state.result).toBeNull();
    expect(match.pass().state.result).toEqual({ winner: 0, ending: 'cannotDraw' });
  });

  test('energy stays in the zone, and an empty energy deck gives none', () => {
    const match = table({ foe: { energyZone: ['tide-energy'], energyDeck: ['leaf-energy'] } });
    expect(match.pass().pass().pass().foe.energyZone).toEqual(['tide-energy', 'leaf-energy']);
  });
});
