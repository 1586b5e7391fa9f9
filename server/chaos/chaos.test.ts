import { describe, expect, test } from '@jest/globals';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import { CHECKS, violationsIn } from './checks.ts';
import { report } from './report.ts';
import { runChaos } from './run-chaos.ts';
import { FAULT_KINDS, schedule } from './schedule.ts';

const ENDED = '2030-01-01T00:01:00.000Z';

function soundEvidence() {
  const result = () => ({
    id: 'one',
    game: 'pong',
    rated: true,
    endedAt: ENDED,
    players: [
      { username: 'Ada', place: 1, score: 2, eloBefore: 1000, eloAfter: 1016 },
      { username: 'Bo', place: 2, score: 0, eloBefore: 1000, eloAfter: 984 },
    ],
  });
  const players = result().players.map((one) => ({ ...one, eloBefore: null, eloAfter: null }));
  return {
    played: new Map([['one', 'hash']]),
    announced: [result(), { ...result(), pending: true, players }],
    turnedAway: [{ matchId: 'one', username: 'Bo', at: Date.parse(ENDED) + 1 }],
    stored: [{ id: 'one', seedHash: 'hash', result: result(), inputs: 3 }],
    ratings: [
      { owner: 'Ada overall', elo: 1016 },
      { owner: 'Bo in pong', elo: 984 },
      { owner: 'Cy overall', elo: 1000 },
    ],
    changes: [
      { owner: 'Ada overall', change: 16 },
      { owner: 'Bo in pong', change: -16 },
    ],
    inJournal: [],
    arena: { stored: ['one'], counted: ['one'] },
    movedWhileFrozen: new Set(),
    onDisk: [],
    strikes: [],
    errors: [{ msg: 'A periodic job failed', stack: '' }],
  };
}

const HARMS = [
  ['two has 0 results', (found) => found.played.set('two', 'other')],
  ['one has 2 results', (found) => found.stored.push({ id: 'twin', seedHash: 'hash' })],
  ['two is stored under another id', (found) => found.played.set('two', 'hash')],
  ['"eloAfter":1017', (found) => found.announced[0].players[0].eloAfter++],
  ['"place":3', (found) => found.announced[1].players[1].place++],
  ['stored null', (found) => (found.announced[0].id = 'unknown')],
  ['two was abandoned', (found) => found.stored.push({ id: 'two', result: { abandoned: true } })],
  ['Bo was told of no seat', (found) => (found.turnedAway[0].at -= 1000)],
  ['Ada overall is 1032, not 1016', (found) => (found.ratings[0].elo += 16)],
  ['Bo in pong is missing, not 984', (found) => found.ratings.splice(1, 1)],
  ['one was counted 2 times', (found) => found.arena.counted.push('one')],
  ['one was counted 0 times', (found) => found.arena.counted.pop()],
  ['two was counted, and is not stored', (found) => found.arena.counted.push('two')],
  ['one was played while frozen', (found) => found.movedWhileFrozen.add('one')],
  ['one: wrong_result', (found) => (found.stored[0].fault = 'wrong_result')],
  ['two is still in the journal', (found) => found.inJournal.push('two')],
  ['two.json.refused still waits', (found) => found.onDisk.push('two.json.refused')],
  ['Bo: flood', (found) => found.strikes.push('Bo: flood')],
  ['Oops', (found) => found.errors.push({ msg: 'An exception was not caught', stack: 'Oops' })],
];

function harmed(harm) {
  const evidence = soundEvidence();
  harm(evidence);
  return evidence;
}

describe('the checks', () => {
  test('pass a sound run', () => {
    expect(violationsIn(soundEvidence())).toEqual([]);
  });

  test.each(HARMS)('find %s, and only that', (words, harm) => {
    expect(violationsIn(harmed(harm))).toEqual([expect.stringContaining(words)]);
  });

  test.each(Object.keys(CHECKS))('"%s" can fail', (promise) => {
    expect(HARMS.flatMap(([, harm]) => CHECKS[promise](harmed(harm)))).not.toEqual([]);
  });
});

test('the report gives the median and the most of each kind of fault, and names what failed', () => {
  const blows = [
    { kind: 'kill', resumeMs: [9000, 7000], admitMs: 200 },
    { kind: 'kill', resumeMs: [8000, 12_000], admitMs: 400 },
    { kind: 'redis', resumeMs: [], admitMs: 500 },
  ];
  const evidence = harmed((found) => found.strikes.push('Bo: flood'));
  const text = report({ evidence, blows, refusals: new Map() }).replace(/ +/g, ' ');
  expect(text).toContain('kill -9 a server 2 4 8.5 / 12.0 0.3 / 0.4');
  expect(text).toContain('restart Redis 1 0 - 0.5 / 0.5');
  expect(text).toContain('FAILED (1) Nobody earned a strike\n Bo: flood');
});

test('a seed decides the schedule, and each round has every kind of fault', () => {
  const round = (seed) => {
    const faults = schedule(seed, FAULT_KINDS);
    return FAULT_KINDS.map(() => faults.next().value);
  };
  expect(round('a')).toEqual(round('a'));
  expect(round('a')).not.toEqual(round('b'));
  expect(new Set(round('a').map(({ kind }) => kind))).toEqual(new Set(FAULT_KINDS));
});

describeWithCluster('a short run', () => {
  test('loses nothing to a kill, nor to one while the database is away', async () => {
    const { evidence, blows } = await runChaos({
      seed: '1',
      matches: 12,
      faults: ['kill', 'kill-without-postgres'],
      players: 2,
      signal: AbortSignal.timeout(280_000),
      say: () => undefined,
    });
    expect(violationsIn(evidence)).toEqual([]);
    expect(new Set(blows.map(({ kind }) => kind))).toEqual(
      new Set(['kill', 'kill-without-postgres']),
    );
    expect(evidence.played.size).toBeGreaterThanOrEqual(12);
    expect(evidence.announced).not.toEqual([]);
    expect(evidence.changes).not.toEqual([]);
    expect(evidence.arena.counted).not.toEqual([]);
    expect(evidence.stored.map(({ result }) => result.game)).toContain('count-up');
    const withInputs = evidence.stored.filter(({ inputs }) => inputs > 0);
    expect(withInputs).not.toEqual([]);
  }, 300_000);
});
