import type { IRoomCache } from '@colyseus/core';
import { inviteRequestShape, presenceRequestShape, presenceShape } from '#shared/protocol/friends';
import { reservedShape } from '#shared/protocol/rooms';
import { route } from '#server/platform/http/route';
import type { Reservations } from '#server/platform/sockets/reservations';
import type { Subject } from '#server/platform/subject';
import type { RoomDirectory } from '#server/play/directory/room-directory';
import type { Friends } from './friends.ts';

interface Parts {
  lobby: IRoomCache;
  reservations: Reservations;
  friends: Friends;
  rooms: RoomDirectory;
}

export const lobbySubject = {
  routes: ({ lobby, reservations, friends, rooms }: Parts) => [
    route('POST /api/lobby', {
      summary: 'Enter the lobby',
      answer: reservedShape,
      handle: async ({ player }) => ({ reservation: await reservations.reserve(lobby, player) }),
    }),
    route('POST /api/presence', {
      summary: 'Who of these players is online, and what they are playing',
      body: presenceRequestShape,
      answer: presenceShape,
      handle: async ({ body }) => ({ players: await friends.presenceOf(body.usernames) }),
    }),
    route('POST /api/rooms/:code/invite', {
      summary: 'Invite a player who is in the lobby to a room',
      body: inviteRequestShape,
      async handle({ player, body, param }) {
        await friends.invite(player, body.username, await rooms.describe(param('code')));
      },
    }),
  ],
} satisfies Subject;
