import { matchMaker, type Room } from '@colyseus/core';
import {
  announceRequestShape,
  lobbiesShape,
  roomInsideShape,
  type AdminLobby,
} from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import type { Route } from '#server/platform/http/route';
import { callRoom } from '#server/platform/sockets/call-room';
import { readCode } from '#server/play/registry/room-entity';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { RoomStore } from '#server/play/rooms/room-store';
import { adminRoute, type AuditLog } from './audit-log.ts';

export async function gameRooms(): Promise<AdminLobby[]> {
  const listings = await matchMaker.query({});
  return listings.flatMap(({ metadata, roomId, processId, clients, private: hidden = false }) => {
    const { data: room } = listedRoomShape.safeParse(metadata);
    return room ? [{ ...room, roomId, processId, clients, private: hidden }] : [];
  });
}

/** A room may be stored and not running, or run on after its owner's account has gone. */
async function close(code: string, roomStore: RoomStore): Promise<void> {
  const stored = await roomStore.findByCode(code);
  const running = (await gameRooms()).find((room) => room.code === readCode(code));
  if (!stored && !running) throw new Refused('room_not_found');
  try {
    // First, so that its players hear the true reason.
    if (running) await callRoom<GameRoomCalls>(running.roomId, 'closeByAdmin', []);
  } finally {
    if (stored) await roomStore.erase(stored.id);
  }
}

/** A room that closes meanwhile must not keep it from the others. */
async function announce(announcement: { text: string }): Promise<void> {
  const calls = (await matchMaker.query({})).map(({ roomId }) =>
    callRoom<Pick<Room, 'broadcast'>>(roomId, 'broadcast', ['announcement', announcement]),
  );
  await Promise.allSettled(calls);
}

/** What an admin does with the rooms of every process. */
export function roomControls(roomStore: RoomStore, audit: AuditLog): Route[] {
  return [
    adminRoute('GET /admin/lobbies', {
      summary: 'Every running room, private ones too',
      answer: lobbiesShape,
      handle: async () => ({ lobbies: await gameRooms() }),
    }),
    adminRoute('GET /admin/lobbies/:code', {
      summary: 'Who is in a running room, and its recent chat',
      answer: roomInsideShape,
      async handle({ param }) {
        const room = (await gameRooms()).find(({ code }) => code === readCode(param('code')));
        if (!room) throw new Refused('room_not_found');
        return callRoom<GameRoomCalls, 'inside'>(room.roomId, 'inside', []);
      },
    }),
    audit.action('POST /admin/lobbies/:code/close', {
      summary: 'Close a room for good. A match under way has no result',
      handle: ({ param }) => close(param('code'), roomStore),
    }),
    audit.action('POST /admin/announce', {
      summary: 'Show a line to everyone online',
      body: announceRequestShape,
      handle: ({ body }) => announce(body),
    }),
  ];
}
