import { parseJson } from '#server/platform/database/columns';
import type { Subject } from '#server/platform/subject';
import { RoomEntity } from './room-entity.ts';

export const roomsSubject = {
  entities: [RoomEntity],
  afterRestore: `DELETE FROM lobbies WHERE plan IS NULL;
    UPDATE lobbies SET room_id = NULL, status = 'waiting';`,
  async exportPlayer(database, hostId) {
    const rows = await database.read((queries) => queries.findBy(RoomEntity, { hostId }));
    return {
      rooms: rows.map(({ code, name, game, createdAt, plan }) => ({
        code,
        name,
        game,
        createdAt: new Date(createdAt).toISOString(),
        settings: parseJson(plan),
      })),
    };
  },
} satisfies Subject;
