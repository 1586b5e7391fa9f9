import { setImmediate as turn } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { HeldActions } from '#client/input/held-actions';
import { Api } from '#client/net/api';
import { clientRefusal, Failure } from '#client/net/failure';
import { RoomConnection } from '#client/net/room-connection';
import { openSocket } from '#client/net/socket';
import { InputSender } from '#client/play/input-sender';
import { MatchSession } from '#client/play/match-session';
import { firstState, hasMatch } from '#client/play/match-state';
import { TurnSession } from '#client/play/turn-session';
import { startDelayProxy } from '#server/testing/delay-proxy';
import { ManualClock } from '#server/testing/manual-clock';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { steer as steerBlocks } from '../../games/blocks/client/src/bridge/steer.ts';
import { joinInputs, justLocked } from '../../games/blocks/client/src/lib/inputs.ts';
import { rules as blocks } from '../../games/blocks/rules/index.ts';
import { rules as mantimon } from '../../games/mantimon/rules/index.ts';
import { pongClient, snakeClient } from './headless-clients.ts';

const FRAME_MS = 25;
/** Turns of the event loop in which bytes cross both of the proxy's sockets. */
const TURNS = 3;
const REAL = ['Date', 'hrtime', 'nextTick', 'queueMicrotask', 'setImmediate', 'clearImmediate'];

/** The moves are mashed, one a frame: twice the limit. They are ones that keep a match going. */
const GAMES = {
  snake: {
    client: snakeClient,
    room: { maxPlayers: 1, settings: { variant: 'wrap' } },
    moves: ['up', 'right'],
  },
  pong: {
    client: pongClient,
    room: { maxPlayers: 2, settings: { pointsToWin: 99 } },
    moves: ['up', 'down'],
  },
  blocks: {
    client: { rules: blocks, joinInputs, isSettled: justLocked, connect: steerBlocks },
    room: { maxPlayers: 1 },
    moves: ['left', 'cw', 'right'],
  },
  mantimon: {
    client: { rules: mantimon },
    room: { maxPlayers: 2 },
    moves: [{ type: 'choose', picks: [0] }, { type: 'pass' }, { type: 'attack', attack: 0 }],
  },
};

const server = useTestServer();
let proxy;
afterEach(() => {
  proxy?.close();
  jest.useRealTimers();
});

/** The page's own sending code in a real room, behind a proxy. One loop moves all three clocks. */
async function sitDown(game) {
  const { client, room: request, moves } = GAMES[game];
  const player = await server().signIn();
  const delay = { roundTripMs: 0, jitterMs: 0 };
  const linkClock = new ManualClock();
  proxy = await startDelayProxy(Number(new URL(server().url).port), delay, linkClock);
  const { reservation } = (await player.post('/api/rooms', { game, timeLimit: 600, ...request }))
    .body;
  jest.useFakeTimers({ doNotFake: REAL });

  const api = new Api({ serverUrl: server().url, token: () => player.token });
  const notices = [];
  const open = (reserved) =>
    openSocket(`http://127.0.0.1:${proxy.port}`, reserved, (notice) => notices.push(notice));
  const feed = new RoomConnection({ api, open }, await open(reservation), reservation, 'player');
  const seen = { sent: 0, matches: 0, retry: undefined, room: undefined };
  const sender = new InputSender((action) => (seen.sent++, feed.send(action)));
  const actions = new HeldActions();
  let [session, draw] = [];
  feed.onRetry((retry) => (seen.retry = retry));
  feed.onRoom((room) => (seen.room = room));
  feed.onOutcome(() => feed.tell('rematch'));
  await until(() => seen.room, 'the room');
  if (request.maxPlayers === 2) feed.tell('addBot', { level: 'easy' });
  feed.tell('ready', true);

  let matchId;
  function showMatch() {
    if (!hasMatch(seen.room) || seen.room.matchId === matchId) return;
    session?.end();
    seen.matches++;
    matchId = seen.room.matchId;
    const { username } = player;
    const state = firstState(seen.room, { ...client, mode: 'online', username, t: String });
    const stage = { onFrame: (listener) => (draw = listener) };
    const parts = { matchId, client, feed, sender, state, actions, stage, t: String };
    session = client.connect
      ? new MatchSession({ ...parts, preference: ({ normal }) => normal })
      : new TurnSession(parts);
  }

  let frames = 0;
  function mash() {
    const move = moves[frames++ % moves.length];
    if (client.connect) actions.press('key', move);
    else session.send(move);
    const frame = session.nextFrame(performance.now());
    draw?.(frame);
  }

  async function run(seconds, { hidden = false, frozen = false } = {}) {
    if (hidden) actions.releaseAll();
    for (let ms = 0; ms < seconds * 1000; ms += FRAME_MS) {
      if (frozen) server().clock.stall(FRAME_MS);
      else server().clock.advance(FRAME_MS);
      linkClock.advance(FRAME_MS);
      jest.advanceTimersByTime(FRAME_MS);
      showMatch();
      if (session && !hidden) mash();
      for (let turns = 0; turns < TURNS; turns++) await turn();
    }
  }

  return {
    feed,
    seen,
    notices,
    run,
    lag: (roundTripMs) => Object.assign(delay, { roundTripMs, jitterMs: roundTripMs / 8 }),
    async stall(directions, options) {
      // No new connection gets through either.
      const rejoin = jest
        .spyOn(api, 'rejoin')
        .mockRejectedValue(new Failure(clientRefusal('unreachable')));
      for (const direction of directions) proxy.stall(direction, 10_000);
      await run(11, options);
      rejoin.mockRestore();
    },
    /** Time stands still meanwhile, since HTTP and the database take real time. */
    async reconnect() {
      Object.assign(delay, { roundTripMs: 0, jitterMs: 0 });
      proxy.cut();
      await until(() => seen.retry, 'the drop');
      jest.advanceTimersByTime(Math.ceil(seen.retry.waitMs));
      await until(() => !seen.retry, 'the return');
    },
    async rematch() {
      const before = seen.matches;
      feed.resign();
      await until(async () => (await run(0.1), seen.matches > before), 'the rematch');
    },
    violations: async () => (await server().admin('/admin/cheats')).body.violations,
  };
}

test.each(Object.keys(GAMES))(
  'a player who mashes keys in %s is never struck, whatever the link and the server do',
  async (game) => {
    const { feed, seen, notices, run, lag, stall, reconnect, rematch, violations } =
      await sitDown(game);
    lag(400);
    await run(6);
    lag(0);
    await run(6);
    lag(400);
    // The backlog and the 20 s after it are over 600 inputs.
    await stall(['up']);
    await run(21);
    await stall(['down']);
    await run(6);
    await stall(['up', 'down'], { frozen: true });
    await run(7);
    await run(3, { hidden: true });
    await run(2);
    await rematch();
    await run(5);
    await reconnect();
    // On a machine that draws two frames a second, each ping's answer waits for a frame.
    feed.roundTripMs = () => 500;
    await run(8);

    expect([await violations(), notices]).toEqual([[], []]);
    expect(seen.sent).toBeGreaterThan(1400);
    expect(seen.room).toMatchObject({ phase: 'playing', seats: { 0: { connected: true } } });
    expect(seen.room.seats[0].ack).toBeGreaterThan(seen.sent - 40);
  },
  180_000,
);

test('the same player is struck once their stamps are pushed half a second ahead', async () => {
  const { feed, seen, notices, run, violations } = await sitDown('pong');
  feed.send = (action) => feed.tell('action', { ...action, tick: seen.room.tick + 10 });
  await run(10);
  await until(() => notices.length > 0, 'a warning');
  expect(await violations()).toMatchObject([{ violation: 'tick_drift' }]);
});
