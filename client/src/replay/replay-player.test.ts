import { readFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { Playback } from '#shared/kit/playback';
import { diceRace, raceRules } from '#shared/kit/testing/dice-race';
import { REPLAY_FAULTS } from '#shared/replay/faults';
import { replayChecksum } from '#shared/replay/replay-checksum';
import { testReplay } from '#shared/replay/test-replay';
import { finish } from '#shared/replay/verify-replay';
import { indexReplay } from './replay-index.ts';
import { ReplayPlayer, SPEEDS } from './replay-player.ts';
import { pressKey } from './shortcuts.ts';
import { sliced } from './sliced.ts';

// Rare rolls make a match long enough to have several keyframes.
const slowRace = {
  ...diceRace,
  createBot: ({ random }) => ({ act: () => (random.int(12) === 0 ? { roll: true } : undefined) }),
};
const replay = testReplay(slowRace, 60);
const client = { rules: raceRules, keyMoment: ({ type }) => ({ label: type, seat: 0 }) };

/** The view at each tick, by playing straight through. */
const straight = (() => {
  const playback = new Playback(raceRules, replay);
  const views = [playback.match.view()];
  while (!playback.done) {
    playback.step();
    views[playback.match.tick] = playback.match.view();
  }
  return views;
})();

function open(opened = replay) {
  const index = finish(indexReplay(opened, client));
  const player = new ReplayPlayer(opened, raceRules, index);
  let now = 0;
  const draw = (ms = 0) => player.momentAt((now += ms));
  const rooms = [];
  player.onRoom((room) => rooms.push(room));
  draw();
  return { player, index, draw, rooms };
}

test('an injected event is marked, with no seat, and heard as the replay plays', () => {
  const rules = { ...raceRules, injections: { gust: { parameters: z.object({}), apply() {} } } };
  const commands = [{ tick: 0, type: 'inject', event: { type: 'gust' } }, ...replay.commands];
  const changed = { ...replay, commands };
  const gusty = { ...changed, checksum: replayChecksum(changed) };
  const player = new ReplayPlayer(gusty, rules, finish(indexReplay(gusty, { rules })));
  expect(player.marks).toEqual([{ label: 'injections.gust', tick: 1 }]);
  player.step(1);
  expect(player.momentAt(0).events).toContainEqual({ type: 'injected', name: 'gust', tick: 1 });
});

test('seeking to any tick, in any order, shows what straight play does', () => {
  const { player, index, draw, rooms } = open();
  expect(index.keyframes.length).toBeGreaterThan(2);
  const ticks = [...straight.keys()];
  for (const tick of [...ticks.toReversed(), ...ticks.flatMap((one) => [one, 0])]) {
    player.seek(tick);
    const [previous, current] = [straight[Math.max(0, tick - 1)], straight[tick]];
    expect(draw()).toEqual({
      frame: { previous, current, alpha: 1, deltaMs: 0, jumped: true },
      reached: { tick, view: current },
      events: [],
    });
    expect(rooms.at(-1)).toMatchObject({ tick, game: current });
  }
});

test.each(SPEEDS)('at %d×, frames advance evenly and each event is told once', (speed) => {
  const { player, draw, rooms } = open();
  player.setSpeed(speed);
  player.toggle();
  const told = [];
  for (let count = 1; player.status.playing; count++) {
    const { frame, events } = draw(50);
    const position = Math.min((count * speed) / 4, replay.ticks);
    expect(frame.current).toEqual(straight[Math.ceil(position)]);
    expect(frame.alpha).toBeCloseTo(position % 1 || 1);
    told.push(...events);
  }
  expect(told).toHaveLength(replay.commands.length);
  expect(rooms.at(-1)).toMatchObject({ phase: 'finished', game: straight.at(-1) });
  player.toggle();
  expect(player.status).toEqual({ tick: 0, playing: true, speed });
});

test('the keys step, skip, change speed and stop at the ends', () => {
  const { player } = open();
  const after = (...keys) => (keys.forEach((key) => pressKey(player, key)), player.status);
  const [first, second] = new Set(player.marks.map(({ tick }) => tick));
  expect(after(' ', '.', '.', ',')).toEqual({ tick: 1, playing: false, speed: 1 });
  expect(after('ArrowRight').tick).toBe(26);
  expect(after('Home', ',', 'N', 'n').tick).toBe(second);
  expect(after('p').tick).toBe(first);
  expect(after(...Array(5).fill('ArrowUp')).speed).toBe(8);
  expect(after('k', 'End', '.')).toMatchObject({ tick: replay.ticks, playing: false });
  expect(pressKey(player, 'x')).toBe(false);
});

test('a match given up before its first tick is over at once', () => {
  const players = replay.result.players.map((one, seat) => ({ ...one, place: 2 - seat, score: 0 }));
  const commands = [{ tick: 0, type: 'forfeit', seat: 0 }];
  const brief = { ...replay, ticks: 0, commands, result: { ...replay.result, players } };
  const { player, rooms } = open({ ...brief, checksum: replayChecksum(brief) });
  player.toggle();
  expect([player.status.playing, rooms.at(-1).phase]).toEqual([false, 'finished']);
});

test('long work gives way to the page, and stops when it is no longer wanted', async () => {
  let steps = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => steps * 5);
  const endless = (function* () {
    for (;;) yield void steps++;
  })();
  const visit = new AbortController();
  const working = sliced(endless, visit.signal);
  visit.abort();
  await expect(working).rejects.toMatchObject({ name: 'AbortError' });
  clock.mockRestore();
  expect(steps).toBe(3);
});

test('the page has the same words for each fault as the command line', () => {
  const bundle = readFileSync(new URL('../locales/en/replay.json', import.meta.url), 'utf8');
  expect(JSON.parse(bundle).faults).toEqual(REPLAY_FAULTS);
});
