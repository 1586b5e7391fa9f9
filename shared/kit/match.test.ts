import { expect, test } from '@jest/globals';
import { configFor, Match } from './match.ts';
import { hashSeed, SeededRandom, seedFrom } from './random.ts';
import { raceRules } from './testing/dice-race.ts';

const ROLL = { roll: true };
const seed = seedFrom('match');
const open = (options) =>
  new Match(raceRules, configFor(raceRules, 3, options), new SeededRandom(seed));

test('a config takes the defaults, and refuses bad settings', () => {
  expect(open().config).toEqual({ version: 1, seats: 3, timeLimit: 60, settings: { goal: 40 } });
  expect(() => open({ settings: { goal: 0 } })).toThrow('goal');
});

test('the record holds each accepted command with its tick', () => {
  const match = open();
  match.submit(0, ROLL);
  match.step();
  match.forfeit(2);
  expect(match.record()).toMatchObject({
    game: 'dice-race',
    seed,
    ticks: 1,
    commands: [
      { tick: 0, type: 'input', seat: 0, input: ROLL },
      { tick: 1, type: 'forfeit', seat: 2 },
    ],
  });
  expect(match.seedHash).toBe(hashSeed(seed));
});

test.each([
  ['rolled', 0, ROLL],
  ['invalid_input', 1, { roll: 6 }],
  ['not_seated', 2, ROLL],
  ['not_seated', 3, ROLL],
  ['not_seated', -1, ROLL],
  ['not_seated', 0.5, ROLL],
])('%s for seat %d leaves no trace', (code, seat, input) => {
  const match = open();
  match.submit(0, ROLL);
  match.forfeit(2);
  const before = match.snapshot();
  expect(match.submit(seat, input)?.code).toBe(code);
  expect(match.snapshot()).toEqual(before);
});

test('a seat forfeits only once', () => {
  const match = open();
  expect(match.forfeit(1)).toBeUndefined();
  expect(match.forfeit(1)?.code).toBe('not_seated');
});

test('time is called on the last tick, and nothing happens after it', () => {
  const match = open({ timeLimit: 2 });
  for (let tick = 0; tick < 9; tick++) match.step();
  expect(match.outcome).toBeUndefined();
  match.step();
  expect(match.outcome).toHaveLength(3);
  match.step();
  expect(match.tick).toBe(10);
  expect([match.submit(0, ROLL)?.code, match.forfeit(0)?.code]).toEqual([
    'match_over',
    'match_over',
  ]);
});

test('events are handed over once', () => {
  const match = open();
  match.submit(0, ROLL);
  expect([match.takeEvents(), match.takeEvents()]).toEqual([[{ type: 'rolled' }], []]);
});

test('the view is built once per change', () => {
  const match = open();
  expect(match.view()).toBe(match.views(0).public);
  match.submit(1, ROLL);
  expect(match.view().totals[1]).toBeGreaterThan(0);
});

test('a snapshot can be gone back to again and again, even from the end', () => {
  const match = open();
  match.submit(0, ROLL);
  const snapshot = match.snapshot();
  const finish = () => {
    match.submit(1, ROLL);
    match.forfeit(1);
    match.forfeit(2);
    return [match.checksum(), match.record(), match.outcome];
  };
  const first = finish();
  for (let again = 0; again < 2; again++) {
    match.restore(snapshot);
    expect([match.outcome, match.takeEvents()]).toEqual([undefined, []]);
    expect(finish()).toEqual(first);
  }
});
