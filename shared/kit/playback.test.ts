import { expect, test } from '@jest/globals';
import { playBotMatch, setUpBotMatch } from './bot-seats.ts';
import { Playback, playRecord, RecordError } from './playback.ts';
import { diceRace, raceRules } from './testing/dice-race.ts';

const options = { levels: ['easy', 'easy'], seed: 'playback' };
const played = playBotMatch(diceRace, options);
const record = played.record();
const roll = (tick) => ({ tick, type: 'input', seat: 0, input: { roll: true } });

test('a record gives the same match and the same record', () => {
  const again = playRecord(raceRules, record);
  expect([again.checksum(), again.outcome]).toEqual([played.checksum(), played.outcome]);
  expect(again.record()).toEqual(record);
});

test('a forfeit before the first tick is played', () => {
  const { match } = setUpBotMatch(diceRace, options);
  match.forfeit(0);
  expect(playRecord(raceRules, match.record()).outcome?.map(({ place }) => place)).toEqual([2, 1]);
});

test('playback goes back to a snapshot and on to the same end', () => {
  const playback = new Playback(raceRules, record);
  for (let tick = 0; tick < 3; tick++) playback.step();
  const snapshot = playback.match.snapshot();
  while (!playback.done) playback.step();
  playback.restore(snapshot);
  expect([playback.match.tick, playback.done]).toEqual([3, false]);
  while (!playback.done) playback.step();
  expect(playback.match.checksum()).toBe(played.checksum());
});

test.each([
  ['a record of other', { game: 'other' }],
  ['needs version 2', { version: 2 }],
  ['two versions', { config: { ...record.config, version: 2 } }],
  ['settings are not those', { config: { ...record.config, settings: { goal: 'far' } } }],
  ['Command 2 is out of order', { commands: [roll(2), roll(1)] }],
  ['Command 1 is out of order', { commands: [roll(record.ticks + 1)] }],
  ['Command 2 is refused', { commands: [roll(0), roll(0)] }],
  ['ends before its record', { ticks: record.ticks + 5 }],
])('a damaged record is refused: %s', (words, damage) => {
  const play = () => playRecord(raceRules, { ...record, ...damage });
  expect(play).toThrow(RecordError);
  expect(play).toThrow(words);
});
