import type { IRoomCache } from '@colyseus/core';
import { inviteRequestShape, presenceRequestShape, presenceShape } from '#shared/protocol/friends';
import { reservedShape } from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import { route, type Route } from '#server/platform/http/route';
import type { Reservations } from '#server/platform/sockets/reservations';
import type { RoomDirectory } from '#server/play/rooms/room-directory';
import type { Friends } from './friends.ts';

export function lobbyRoutes(
  lobby: IRoomCache,
  reservations: Reservations,
  friends: Friends,
  rooms: RoomDirectory,
): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/lobby',
      summary: 'Enter the lobby',
      access: 'player',
      answer: reservedShape,
      handle: async ({ player }) => ({ reservation: await reservations.reserve(lobby, player) }),
    }),
    route({
      method: 'post',
      path: '/api/presence',
      summary: 'Who of these players is online, and what they are playing',
      access: 'player',
      body: presenceRequestShape,
      answer: presenceShape,
      handle: async ({ body }) => ({ players: await friends.presenceOf(body.usernames) }),
    }),
    route({
      method: 'post',
      path: '/api/rooms/:code/invite',
      summary: 'Invite a player who is in the lobby to a room',
      access: 'player',
      body: inviteRequestShape,
      answer: doneShape,
      async handle({ player, body, param }) {
        await friends.invite(player, body.username, await rooms.describe(param('code')));
        return {};
      },
    }),
  ];
}
