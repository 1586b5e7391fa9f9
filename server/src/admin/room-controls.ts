import { matchMaker, type Room } from '@colyseus/core';
import { announceRequestShape, lobbiesShape, type AdminLobby } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import { route, type Route } from '#server/platform/http/route';
import { readCode } from '#server/play/rooms/codes';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { RoomStore } from '#server/play/rooms/room-store';
import { callRoom } from '#server/platform/sockets/call-room';
import type { AuditLog } from './audit-log.ts';

const CLOSE = '/admin/lobbies/:code/close';
const ANNOUNCE = '/admin/announce';

async function gameRooms(): Promise<AdminLobby[]> {
  const listings = await matchMaker.query({});
  return listings.flatMap(({ metadata, roomId, processId, clients, private: hidden = false }) => {
    const { data: room } = listedRoomShape.safeParse(metadata);
    return room ? [{ ...room, roomId, processId, clients, private: hidden }] : [];
  });
}

/** A room may be stored and not running, or run on after its owner's account has gone. */
async function close(code: string, lobbies: RoomStore): Promise<void> {
  const stored = await lobbies.findByCode(code);
  const running = (await gameRooms()).find((room) => room.code === readCode(code));
  if (!stored && !running) throw new Refused('room_not_found');
  try {
    // First, so that its players hear the true reason.
    if (running) await callRoom<GameRoomCalls>(running.roomId, 'closeByAdmin', []);
  } finally {
    if (stored) await lobbies.erase(stored.id);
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
export function roomControls(lobbies: RoomStore, audit: AuditLog): Route[] {
  return [
    route({
      method: 'get',
      path: '/admin/lobbies',
      summary: 'Every running room, private ones too',
      access: 'public',
      answer: lobbiesShape,
      handle: async () => ({ lobbies: await gameRooms() }),
    }),
    route({
      method: 'post',
      path: CLOSE,
      summary: 'Close a room for good. A match under way has no result',
      access: 'public',
      answer: doneShape,
      async handle({ param }) {
        const code = param('code');
        await audit.record(CLOSE, { code }, () => close(code, lobbies));
        return {};
      },
    }),
    route({
      method: 'post',
      path: ANNOUNCE,
      summary: 'Show a line to everyone online',
      access: 'public',
      body: announceRequestShape,
      answer: doneShape,
      async handle({ body }) {
        await audit.record(ANNOUNCE, body, () => announce(body));
        return {};
      },
    }),
  ];
}
