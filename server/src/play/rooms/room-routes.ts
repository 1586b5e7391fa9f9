import {
  createRoomShape,
  joinRoomShape,
  listedRoomShape,
  ownRoomsShape,
  reservedRoomShape,
  reservedShape,
} from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import { route, type Route } from '#server/platform/http/route';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import type { RoomDirectory } from './room-directory.ts';

export function roomRoutes(
  rooms: RoomDirectory,
  tournaments: Pick<Tournaments, 'withRoomAwaiting'>,
): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/rooms',
      summary: 'Open a room and take its first seat',
      access: 'player',
      status: 201,
      body: createRoomShape,
      answer: reservedRoomShape,
      handle: ({ player, body }) => rooms.create(player, body),
    }),
    route({
      method: 'get',
      path: '/api/rooms/:code',
      summary: 'What is going on in a room',
      access: 'player',
      answer: listedRoomShape,
      handle: ({ param }) => rooms.describe(param('code')),
    }),
    route({
      method: 'delete',
      path: '/api/rooms/:code',
      summary: 'Close a room that you opened, for good',
      access: 'player',
      answer: doneShape,
      async handle({ player, param }) {
        await rooms.remove(player, param('code'));
        return {};
      },
    }),
    route({
      method: 'post',
      path: '/api/rooms/:code/join',
      summary: 'Take a seat in a room, return to it, or watch',
      access: 'player',
      body: joinRoomShape,
      answer: reservedShape,
      handle: async ({ player, body, param }) => ({
        reservation: await rooms.join(player, param('code'), body),
      }),
    }),
    route({
      method: 'get',
      path: '/api/me/rooms',
      summary: 'The rooms that you have open',
      access: 'player',
      answer: ownRoomsShape,
      handle: async ({ player }) => ({ rooms: await rooms.ownedBy(player.id) }),
    }),
    route({
      method: 'post',
      path: '/api/me/rejoin',
      summary: 'Return to the seat that you hold',
      access: 'player',
      answer: reservedRoomShape,
      handle: ({ player }) =>
        tournaments.withRoomAwaiting(player.id, (code) => rooms.rejoin(player, code)),
    }),
  ];
}
