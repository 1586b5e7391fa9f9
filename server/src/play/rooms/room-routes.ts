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
      handle: ({ player, network, body }) => rooms.create({ ...player, network }, body),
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
      handle: async ({ player, network, body, param }) => ({
        reservation: await rooms.join({ ...player, network }, param('code'), body),
      }),
    }),
    route({
      method: 'get',
      path: '/api/me/rooms',
      summary: 'The rooms that you have open, and those where a match of yours is paused',
      access: 'player',
      answer: ownRoomsShape,
      handle: ({ player }) => rooms.roomsOf(player.id),
    }),
    route({
      method: 'post',
      path: '/api/me/rejoin',
      summary: 'Return to the seat that you hold',
      access: 'player',
      answer: reservedRoomShape,
      handle: ({ player, network }) =>
        tournaments.withRoomAwaiting(player.id, (code) =>
          rooms.rejoin({ ...player, network }, code),
        ),
    }),
  ];
}
