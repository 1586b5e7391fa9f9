import { matchMaker } from '@colyseus/core';
import { describe, expect, test } from '@jest/globals';
import { beginPlay, pass } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { HOLD_MS } from './timeouts.ts';

const server = useTestServer({ env: { MAX_ROOMS: '4', TRUST_PROXY: 'on' } });
const running = async () => (await matchMaker.query({})).filter(({ metadata }) => metadata?.code);

async function post(address, path, body) {
  const { token } = await server().signIn();
  const headers = { Authorization: `Bearer ${token}`, 'X-Forwarded-For': address };
  const response = await fetch(server().url + path, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return (await response.json()).error?.code ?? response.status;
}

test('one address gets half of the rooms, others get the rest, and a closed room frees its place', async () => {
  const answers = [];
  for (const host of [1, 1, 1, 2, 3, 4])
    answers.push(await post(`10.0.0.${host}`, '/api/rooms', { game: 'pong' }));
  expect(answers).toEqual([201, 201, 'server_full', 201, 201, 'server_full']);
  expect(await post('10.0.0.5', '/api/queue', { game: 'pong' })).toBe('server_full');
  await server().admin(`/admin/lobbies/${(await running())[0].metadata.code}/close`, {});
  expect(await post('10.0.0.4', '/api/rooms', { game: 'pong' })).toBe(201);
});

test('calls that race get no more than their share, and a refused one leaves no row', async () => {
  const players = [];
  while (players.length < 6) players.push(await server().signIn());
  const answers = await Promise.all(
    players.map((one) => one.post('/api/rooms', { game: 'pong', persistent: true })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 503, 503, 503, 503]);
  const lists = await Promise.all(players.map((one) => one.call('GET', '/api/me/rooms')));
  expect(lists.flatMap(({ body }) => body.rooms)).toHaveLength(2);
});

test('an empty persistent room is only a row, which a look at it does not change', async () => {
  const ada = await server().signIn();
  const { body } = await ada.post('/api/rooms', { game: 'pong', persistent: true, name: 'Club' });
  server().clock.advance(15_000);
  await until(async () => (await running()).length === 0, 'the room to close');
  await until(
    async () => (await ada.call('GET', `/api/rooms/${body.code}`)).status === 200,
    'its row',
  );
  expect((await ada.call('GET', `/api/rooms/${body.code}`)).body).toMatchObject({
    name: 'Club',
    players: 0,
  });
  expect(await running()).toEqual([]);
  expect((await ada.join(body.code)).state.name).toBe('Club');
});

describe('a match of bots', () => {
  async function amongBots() {
    const ada = await server().signIn();
    const { code, socket } = await ada.host({
      // Whatever its seed, this match outlasts the test.
      game: 'pong',
      teams: 2,
      maxPlayers: 4,
      bots: 3,
      timeLimit: 600,
      settings: { pointsToWin: 99 },
    });
    await beginPlay(server(), socket);
    return { code, socket, path: `/api/matches/${socket.state.matchId}` };
  }

  async function expectAbandoned(path) {
    await until(async () => (await running()).length === 0, 'the room to close');
    expect((await server().get(path)).body).toMatchObject({ abandoned: true });
  }

  test('ends when its last person has left, but not while someone watches', async () => {
    const { code, socket, path } = await amongBots();
    const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
    await socket.leave();
    await pass(server(), 1000, watcher);
    expect(watcher.state.phase).toBe('playing');
    await watcher.drop();
    await expectAbandoned(path);
  });

  test('plays on while a dropped player is awaited, and no longer', async () => {
    const { socket, path } = await amongBots();
    const room = matchMaker.getLocalRoomById(socket.room.roomId);
    await socket.drop();
    await until(() => room.clients.length === 0, 'the drop');
    await pass(server(), HOLD_MS - 1);
    expect(room.state.phase).toBe('playing');
    await pass(server(), 1);
    await expectAbandoned(path);
  });
});
