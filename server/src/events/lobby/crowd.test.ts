import { expect, test } from '@jest/globals';
import { LIMITS } from '#shared/protocol/limits';
import { pass } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();

test('the lobby tells of a bounded number of rooms, and the rest come on request or when there is a place', async () => {
  const rooms = [];
  while (rooms.length < LIMITS.listedRooms + 2)
    rooms.push(await (await server().signIn()).host({ game: 'pong' }));
  const ada = await server().signIn();
  const lobby = await ada.enter('/api/lobby');
  expect(await lobby.next('rooms')).toHaveLength(LIMITS.listedRooms);
  const { body } = await ada.call('GET', `/api/rooms?offset=${LIMITS.listedRooms}`);
  expect(body).toMatchObject({ rooms: rooms.slice(-2).map(({ code }) => ({ code })), more: false });
  await rooms[0].socket.leave();
  expect((await lobby.next('+'))[1].metadata.code).toBe(rooms.at(-2).code);
});

test('a line of lobby chat reaches one channel', async () => {
  const sockets = [];
  while (sockets.length < LIMITS.lobbyChannel + 2)
    sockets.push(await (await server().signIn()).enter('/api/lobby'));
  sockets[0].send('chat', { text: 'first' });
  sockets.at(-1).send('chat', { text: 'last' });
  await sockets[LIMITS.lobbyChannel - 1].next('chat');
  await pass(server(), 0, ...sockets);
  const heard = sockets.map((socket) =>
    socket
      .all('chat')
      .map(({ text }) => text)
      .join(),
  );
  expect(heard).toEqual([...Array(LIMITS.lobbyChannel).fill('first'), 'last', 'last']);
});
