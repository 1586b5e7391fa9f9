import type { IRoomCache } from '@colyseus/core';
import { reservedShape } from '#shared/protocol/rooms';
import { route, type Route } from '../http/route.ts';
import { reserve } from '../sockets/reserve.ts';

export function lobbyRoutes(lobby: IRoomCache): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/lobby',
      summary: 'Enter the lobby',
      access: 'player',
      answer: reservedShape,
      handle: async ({ player }) => ({ reservation: await reserve(lobby, player) }),
    }),
  ];
}
