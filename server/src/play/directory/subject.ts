import {
  createRoomShape,
  joinRoomShape,
  listedRoomShape,
  ownRoomsShape,
  reservedRoomShape,
  reservedShape,
} from '#shared/protocol/rooms';
import { parseJson } from '#server/platform/database/table';
import { route, type Route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { isoOf } from '#server/platform/time/clock';
import { RoomEntity } from '../registry/room-entity.ts';
import type { RoomDirectory } from './room-directory.ts';

interface Parts {
  rooms: RoomDirectory;
  tournaments: {
    withRoomAwaiting<Seat>(id: string, rejoin: (code?: string) => Promise<Seat>): Promise<Seat>;
  };
}

const routes = ({ rooms, tournaments }: Parts): Route[] => [
  route('POST /api/rooms', {
    summary: 'Open a room and take its first seat',
    forBots: true,
    status: 201,
    body: createRoomShape,
    answer: reservedRoomShape,
    handle: ({ player, network, body }) => rooms.create({ ...player, network }, body),
  }),
  route('GET /api/rooms/:code', {
    summary: 'What is going on in a room',
    forBots: true,
    answer: listedRoomShape,
    handle: ({ player, param }) => rooms.describe(player, param('code')),
  }),
  route('DELETE /api/rooms/:code', {
    summary: 'Close a room that you opened, for good',
    forBots: true,
    handle: ({ player, param }) => rooms.remove(player, param('code')),
  }),
  route('POST /api/rooms/:code/join', {
    summary: 'Take a seat in a room, return to it, or watch',
    forBots: true,
    body: joinRoomShape,
    answer: reservedShape,
    handle: async ({ player, network, body, param }) => ({
      reservation: await rooms.join({ ...player, network }, param('code'), body),
    }),
  }),
  route('GET /api/me/rooms', {
    summary: 'The rooms that you have open, and those where a match of yours is paused',
    forBots: true,
    answer: ownRoomsShape,
    handle: ({ player }) => rooms.roomsOf(player.id),
  }),
  route('POST /api/me/rejoin', {
    summary: 'Return to the seat that you hold',
    forBots: true,
    answer: reservedRoomShape,
    handle: ({ player, network }) =>
      tournaments.withRoomAwaiting(player.id, (code) => rooms.rejoin({ ...player, network }, code)),
  }),
];

export const roomsSubject = {
  entities: [RoomEntity],
  routes,
  afterRestore: `DELETE FROM lobbies WHERE plan IS NULL;
    UPDATE lobbies SET room_id = NULL, status = 'waiting';`,
  async exportPlayer(database, hostId) {
    const rows = await database.read((queries) => queries.findBy(RoomEntity, { hostId }));
    return {
      rooms: rows.map(({ code, name, game, createdAt, plan }) => ({
        code,
        name,
        game,
        createdAt: isoOf(createdAt),
        settings: parseJson(plan),
      })),
    };
  },
} satisfies Subject;
