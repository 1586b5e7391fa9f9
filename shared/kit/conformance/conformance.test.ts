import { Encoder, schema, t } from '@colyseus/schema';
import { describe, expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { playBotMatch } from '../bot-seats.ts';
import { diceRace, raceRules as sound } from '../testing/dice-race.ts';
import { checkTrial } from './check-trial.ts';
import { checkRecords } from './records.ts';
import { trialsFor } from './trials.ts';

const trial = { levels: ['easy', 'hard'], seed: 1 };
const failuresWith = (changes) =>
  checkTrial({ ...diceRace, rules: { ...sound, ...changes } }, trial);
const failure = (check, words) => ({ check, message: expect.stringContaining(words) });

const afterApply = (more) => ({
  apply(state, command, context) {
    sound.apply(state, command, context);
    more(state, command);
  },
});
const afterSetup = (more) => ({
  setup(config, random) {
    const state = sound.setup(config, random);
    return { ...state, ...more(state) };
  },
});
const ignoring = (type) => ({
  apply: (state, command, context) => command.type === type || sound.apply(state, command, context),
});
const withGust = (changes) => ({
  injections: { gust: { parameters: z.strictObject({}), apply() {}, ...changes } },
});
const withStandings = (change) => ({ outcome: (state) => sound.outcome(state)?.flatMap(change) });

test('a sound game passes', () => {
  expect(failuresWith({})).toEqual([]);
  // Only a roll changes the view, and a roll is chance.
  expect(failuresWith({ predict() {} })).toEqual([]);
});

describe('a broken game fails', () => {
  let calls = 0;

  test.each([
    ['replay', 'leaves the match at tick 1', afterApply((state) => (state.calls = calls++))],
    ['json', 'state.seen is not plain JSON', afterSetup(() => ({ seen: new Set() }))],
    ['json', 'state.best.0 is not plain JSON', afterSetup(() => ({ best: [Infinity] }))],
    ['json', 'plays on differently', afterSetup((state) => ({ alias: state.totals }))],
    ['replay', 'leaves the match at tick 15', withGust({ apply: (state) => (state.n = calls++) })],
    ['injections', 'needs a default', withGust({ parameters: z.object({ force: z.int() }) })],
    [
      'injections',
      'takes junk as its force',
      withGust({ parameters: z.object({ force: z.unknown().default(1) }) }),
    ],
    [
      'injections',
      'changed the state',
      withGust({ refusal: (state) => void (state.asked = true) }),
    ],
    ['refusals', 'was accepted', { input: z.unknown() }],
    [
      'refusals',
      '{"roll":{"notAnInput"',
      { input: z.strictObject({ roll: z.unknown().nonoptional() }) },
    ],
    ['refusals', 'refusal changed the state', { refusal: (state) => void (state.asked = true) }],
    ['views', 'view.totals.0 is 44, not 300', { view: () => ({ totals: [300] }) }],
    ['views', 'view.goal is undefined', { view: ({ goal }) => ({ totals: [], goal }) }],
    ['views', 'changed afterwards', { view: ({ totals }) => ({ totals }) }],
    ['prediction', 'as seat 0 predicts it', { predict: (views) => views.public.totals[0]++ }],
    [
      'prediction',
      'never checked',
      {
        predict() {},
        surprises: ['ticked'],
        apply(state, command, context) {
          sound.apply(state, command, context);
          context.emit({ type: 'ticked' });
        },
      },
    ],
    ['bots', 'refused at tick', { refusal: () => ({ code: 'no', message: 'No.' }) }],
    ['bots', 'no outcome after its time is up', { outcome: () => undefined }],
    ['endings', 'There is no outcome', ignoring('forfeit')],
    ['endings', 'no outcome after its time is up', ignoring('timeUp')],
    ['endings', 'not the sole winner', withStandings(({ score }) => ({ place: 1, score }))],
    ['endings', 'They start at 1', withStandings(({ score }) => ({ place: 0, score }))],
    ['endings', 'not a whole number', withStandings(({ place }) => ({ place, score: 0.5 }))],
    ['endings', '4 standings for 2 seats', withStandings((standing) => [standing, standing])],
  ])('%s: %s', (check, words, changes) => {
    expect(failuresWith(changes)).toContainEqual(failure(check, words));
  });

  test("views: past the encoder's buffer", () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
    const viewSchema = schema({ text: t.string() }, 'Bulky');
    const view = () => ({ text: 'x'.repeat(Encoder.BUFFER_SIZE + 1) });
    expect(failuresWith({ viewSchema, view })).toEqual([failure('views', 'the encoder has')]);
    warn.mockRestore();
  });
});

describe('kept records', () => {
  const match = playBotMatch(diceRace, trial);
  const files = { 'one.json': { checksum: match.checksum(), record: match.record() } };

  test('hold under the same rules', () => {
    expect(checkRecords(sound, files)).toEqual([]);
  });

  test('fail once the rules change', () => {
    expect(checkRecords({ ...sound, ...afterSetup(() => ({ lap: 1 })) }, files)).toEqual([
      failure('records', 'one.json: It no longer ends as recorded'),
    ]);
  });

  test('must exist for the current version', () => {
    expect(checkRecords({ ...sound, version: 2 }, files)).toEqual([
      failure('records', 'Add them with game:record'),
    ]);
  });

  test('fail by name when damaged', () => {
    expect(checkRecords(sound, { ...files, 'two.json': {} })).toEqual([
      failure('records', 'two.json'),
    ]);
  });
});

test('trials cover every seat count, and the choices and limits of each setting', () => {
  const settings = z.object({
    goal: z.int().min(5).max(9).default(5),
    die: z.enum(['fair', 'loaded']).default('fair'),
    rerolls: z.boolean().default(false),
  });
  const trials = trialsFor({ ...sound, settings }, { minPlayers: 2, maxPlayers: 3, solo: true });
  expect(trials.map(({ levels, settings }) => [levels.length, settings])).toEqual([
    [3, {}],
    [2, {}],
    [1, {}],
    [3, { goal: 9 }],
    [2, { die: 'loaded' }],
    [1, { rerolls: true }],
  ]);
});
