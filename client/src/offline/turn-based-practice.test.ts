import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { playRecord } from '#shared/kit/playback';
import { finish } from '#shared/replay/verify-replay';
import { game } from '../../../games/mantimon/server/bot/index.ts';
import { refusalOfLoadout } from '../loadouts/refusal-of-loadout.ts';
import { indexReplay } from '../replay/replay-index.ts';
import { ReplayPlayer } from '../replay/replay-player.ts';
import { OfflineMatch } from './offline-match.ts';
import { PracticeFeed } from './practice-feed.ts';

const MINUTE = 60_000;
const setup = { level: 'easy', bots: 1, settings: {} };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function open(played = game) {
  const offline = new OfflineMatch(played, setup, 'Ada');
  const seen = { ends: [], events: [], refusals: [], room: undefined, content: undefined };
  const feed = new PracticeFeed(offline, (end) => seen.ends.push(end));
  feed.onRoom((room) => (seen.room = room));
  feed.onEvent((event) => seen.events.push(event));
  feed.onRefusal(({ code }) => seen.refusals.push(code));
  feed.onContent(({ content }) => (seen.content = content));
  return { feed, seen, match: offline.match };
}

test('play begins at once with the content and one private view, and no timer runs out', () => {
  const { seen, match } = open();
  expect(seen.room.phase).toBe('playing');
  expect(seen.content).toBe(game.content);
  jest.advanceTimersByTime(2 * MINUTE);
  expect(seen.room.secrets).toEqual({ 0: match.views(0).private });
  expect(match.record().commands.filter(({ type }) => type === 'timeout')).toEqual([]);
});

test('the player hears refusals, and no event that is meant for the bot alone', () => {
  const apply = (state, command, context) => {
    game.rules.apply(state, command, context);
    for (const seat of [0, 1]) context.emit({ type: 'whisper', seat }, [seat]);
  };
  const { feed, seen } = open({ ...game, rules: { ...game.rules, apply } });
  feed.send({ input: 'nonsense' });
  jest.advanceTimersByTime(100);
  feed.resign();
  expect(seen.refusals).toEqual(['invalid_input']);
  const whispers = seen.events.filter(({ type }) => type === 'whisper');
  expect(new Set(whispers.map(({ seat }) => seat))).toEqual(new Set([0]));
});

test('a loadout is checked before the match', () => {
  expect(refusalOfLoadout(game, undefined, {})).toBeUndefined();
  expect(refusalOfLoadout(game, 'nonsense', {})).toHaveProperty('code');
});

test('its replay steps by move, and leaves out the time between moves', () => {
  const { feed, seen, match } = open();
  for (let move = 0; move < 4; move++) {
    jest.advanceTimersByTime(MINUTE / 6);
    match.timeOut(0);
  }
  feed.resign();
  const [{ replay }] = seen.ends;
  const player = new ReplayPlayer(replay, game.rules, finish(indexReplay(replay, game)));
  expect(player.length).toBeGreaterThan(2);
  expect(player.length).toBeLessThanOrEqual(replay.commands.length);

  const views = [];
  const events = [];
  for (let place = 0; place <= player.length; place++) {
    const moment = player.momentAt(0);
    views.push(moment.reached.view);
    events.push(...moment.events);
    player.step(1);
  }
  expect(views.at(-1)).toEqual(playRecord(game.rules, replay).view());
  expect(events.length).toBeGreaterThan(0);
  expect(events.filter(({ audience }) => audience)).toEqual([]);
  for (const view of views.toReversed()) {
    expect(player.momentAt(0).reached.view).toEqual(view);
    player.step(-1);
  }
});
