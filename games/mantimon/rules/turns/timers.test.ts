import { describe, expect, test } from '@jest/globals';
import { item } from '../testing/sample-cards.ts';
import { dealt, table } from '../testing/table.ts';
import { waitingOn } from './timers.ts';

const discard = (who) => ({ handler: 'discard_cards', count: 1, who }) as const;
const asking = (...effects) =>
  table({
    cards: [item('raid', ...effects)],
    you: { hand: ['raid', 'ox', 'owl'] },
    foe: { hand: ['ox', 'owl'] },
  }).play({ type: 'playTrainer', card: 'raid' });

describe('ruling 15: timers', () => {
  test('a turn has 90 s, its own choices included, and a choice out of turn 30 s', () => {
    const turn = [{ seat: 0, key: 'turn 5', seconds: 90 }];
    expect(waitingOn(table().state)).toEqual(turn);
    expect(waitingOn(asking(discard('self')).state)).toEqual(turn);
    expect(waitingOn(asking(discard('opponent')).state)).toMatchObject([{ seat: 1, seconds: 30 }]);
  });

  test('the room sets both', () => {
    const match = dealt(Array(2).fill({ pup: 10, ox: 10 }), { timers: { turn: 20, choice: 7 } });
    expect(waitingOn(match.state).map(({ seconds }) => seconds)).toEqual([7, 7]);
    match.timeOut(0).timeOut(1);
    expect(match.you.bench).toHaveLength(5);
    expect(waitingOn(match.state)).toMatchObject([{ seconds: 20 }]);
  });

  test('a choice out of turn takes its default, and the turn goes on', () => {
    const { foe, state } = asking(discard('opponent')).timeOut(1);
    expect([foe.discard, state.current]).toEqual([['ox'], 0]);
  });

  test('a turn takes the defaults of its choices, and passes', () => {
    const { you, state } = asking(discard('self'), discard('self')).timeOut();
    expect([you.hand, state.current]).toEqual([[], 1]);
  });

  test('a turn that ran out is over even if the opponent still has to choose', () => {
    const match = asking(discard('self'), discard('opponent')).timeOut();
    expect(match.choose(0).state).toMatchObject({ current: 1, phase: 'main' });
  });

  test('three in a row forfeit, and any move starts the count again', () => {
    const match = table().timeOut().pass().timeOut().pass().pass().pass();
    expect(match.timeOut().pass().timeOut().pass().state.result).toBeNull();
    expect(match.timeOut().state.result).toEqual({ winner: 1, ending: 'timeouts' });
  });
});
