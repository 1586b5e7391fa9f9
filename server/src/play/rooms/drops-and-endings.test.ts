import { expect, test } from '@jest/globals';
import { beginPlay, COUNTDOWN_MS, pass, playTwo, resultAt, seatTwo } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { DROP_MS, HOLD_MS } from './timeouts.ts';

const server = useTestServer();
const LONG = { settings: { pointsToWin: 99 } };

test('a duel pauses for a player who drops, twice and for 10 s, and then ends as a disconnection', async () => {
  const { ada, adaSocket, boSocket } = await playTwo(server(), LONG);
  await adaSocket.drop();
  await boSocket.phase('paused');
  await pass(server(), DROP_MS - 1, boSocket);
  expect(boSocket.state).toMatchObject({ phase: 'paused', dropped: true, tick: 0 });
  const back = await ada.enter('/api/me/rejoin');
  await boSocket.phase('countdown');
  await pass(server(), COUNTDOWN_MS, boSocket);

  await back.drop();
  await boSocket.phase('paused');
  await pass(server(), DROP_MS + COUNTDOWN_MS, boSocket);
  expect(boSocket.state.phase).toBe('playing');

  await (await ada.enter('/api/me/rejoin')).drop();
  await until(() => !boSocket.state.seats[0].connected, 'the third drop');
  await pass(server(), 0, boSocket);
  expect(boSocket.state.phase).toBe('playing');
  await pass(server(), HOLD_MS, boSocket);
  const { id, ending } = await resultAt(boSocket);
  expect(ending).toEqual({ reason: 'disconnected', seat: 0 });
  expect((await server().get(`/api/matches/${id}/replay`)).body.result.ending).toEqual(ending);
});

test('with more seats a bot steers for a player who drops, for 10 s', async () => {
  const { code, adaSocket, boSocket } = await seatTwo(server(), { game: 'blocks', maxPlayers: 3 });
  const third = await (await server().signIn()).join(code);
  await beginPlay(server(), adaSocket, boSocket, third);
  await adaSocket.drop();
  await until(() => !boSocket.state.seats[0].connected, 'the drop');
  await pass(server(), 2 * DROP_MS, boSocket);
  for (const socket of [third, boSocket]) socket.send('resign');
  const { commands } = (await server().get(`/api/matches/${(await resultAt(boSocket)).id}/replay`))
    .body;
  const ticks = commands.filter(({ type }) => type === 'input').map(({ tick }) => tick);
  expect(ticks.length).toBeGreaterThan(3);
  expect(Math.max(...ticks)).toBeLessThanOrEqual(DROP_MS / 50);
});

test.each([
  [{ reason: 'resigned', seat: 1 }, {}, 0],
  [{ reason: 'timeUp' }, { timeLimit: 5, ...LONG }, 5000],
  [{ reason: 'played', words: 'endings.crash' }, { game: 'snake' }, 10_000],
  [{ reason: 'played', words: 'endings.topOut' }, { game: 'blocks' }, 300_000],
])('a result says %j', async (ending, request, ms) => {
  const { boSocket } = await playTwo(server(), request);
  if (ms === 0) boSocket.send('resign');
  await pass(server(), ms, boSocket);
  const { words, ...rest } = (await resultAt(boSocket)).ending;
  // An idle snake may outlive the other by eating.
  expect({ ...rest, ...(words && { words: words.replace('survivor', 'crash') }) }).toEqual(ending);
});

test('a match that is started over someone who is not ready is unrated', async () => {
  const { adaSocket } = await seatTwo(server());
  adaSocket.send('start');
  await adaSocket.phase('countdown');
  expect(adaSocket.state).toMatchObject({ rated: false, unratedReason: 'notReady' });
});

test('a host who watches is still the host', async () => {
  const { code, ada, adaSocket, boSocket } = await seatTwo(server());
  const watching = await ada.join(code, { as: 'spectator' });
  await adaSocket.leave();
  await until(() => boSocket.state.seats.length === 1, 'her seat to be free');
  watching.send('addBot');
  watching.send('start');
  await boSocket.phase('countdown');
  expect(boSocket.state.host).toBe(ada.username);
});

test('an empty room is not listed', async () => {
  const ada = await server().signIn();
  const { socket } = await ada.host({ game: 'pong', persistent: true });
  const lobby = await ada.enter('/api/lobby');
  expect(await lobby.next('rooms')).toContainEqual(
    expect.objectContaining({ roomId: socket.room.roomId }),
  );
  await socket.leave();
  expect(await lobby.next('-')).toBe(socket.room.roomId);
});
