import { expect, test } from '@jest/globals';
import { TurnTimers } from './turn-timers.ts';

test('a turn keeps its time while the opponent chooses, and only a new key restarts it', () => {
  const turn = { seat: 0, key: 'turn 1', seconds: 60 };
  let waits = [turn];
  const match = { tick: 0, pace: { ticksPerSecond: 1000 }, waits: () => waits };
  const timers = new TurnTimers(match);
  const deadlinesAt = (tick, next) => {
    [match.tick, waits] = [tick, next];
    timers.follow();
    return [timers.deadlineOf(0), timers.deadlineOf(1)];
  };

  expect(deadlinesAt(10_000, [turn])).toEqual([60_000, undefined]);
  expect(deadlinesAt(50_000, [{ seat: 1, key: 'choice', seconds: 20 }])).toEqual([
    undefined,
    70_000,
  ]);
  expect(deadlinesAt(65_000, [turn])).toEqual([75_000, undefined]);
  expect(deadlinesAt(70_000, [{ ...turn, key: 'turn 3' }])).toEqual([130_000, undefined]);
});
