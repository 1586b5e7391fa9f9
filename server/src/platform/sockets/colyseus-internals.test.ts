import { readFileSync } from 'node:fs';
import { Room } from '@colyseus/core';
import { expect, test } from '@jest/globals';
import { seatTwo } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { localRoom } from './call-room.ts';

const server = useTestServer();

test("Colyseus's transport still makes a client of its own class, so `joinRoom` is needed", () => {
  const source = 'node_modules/@colyseus/ws-transport/build/WebSocketTransport.mjs';
  expect(readFileSync(source, 'utf8')).toMatch(
    /new WebSocketClient\([^]*await connectClientToRoom\(/,
  );
  expect(Room.prototype.checkReconnectionToken).toHaveLength(1);
});

test('a closed room goes at once, though a reservation for it is unused', async () => {
  const { ada, code, adaSocket } = await seatTwo(server());
  await (await server().signIn()).post(`/api/rooms/${code}/join`, { as: 'spectator' });
  await ada.call('DELETE', `/api/rooms/${code}`);
  await until(() => !localRoom(adaSocket.room.roomId), 'the room to go');
  expect(adaSocket.all('closed')).toMatchObject([{ code: 'room_removed' }]);
});
