import { createRoomShape, reservedRoomShape, reservedShape } from '#shared/protocol/rooms';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import { route, type Route } from '../http/route.ts';
import type { RoomDirectory } from './room-directory.ts';

export function roomRoutes(rooms: RoomDirectory, games: readonly InstalledGame[]): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/rooms',
      summary: 'Open a room and take its first seat',
      access: 'player',
      status: 201,
      body: createRoomShape,
      answer: reservedRoomShape,
      handle: ({ player, body }) => rooms.create(player, findGame(games, body.game), body),
    }),
    route({
      method: 'post',
      path: '/api/rooms/:code/join',
      summary: 'Take a seat in a room',
      access: 'player',
      answer: reservedShape,
      handle: async ({ player, param }) => ({
        reservation: await rooms.join(player, param('code')),
      }),
    }),
    route({
      method: 'post',
      path: '/api/me/rejoin',
      summary: 'Return to the seat that you hold',
      access: 'player',
      answer: reservedShape,
      handle: async ({ player }) => ({ reservation: await rooms.rejoin(player) }),
    }),
  ];
}
