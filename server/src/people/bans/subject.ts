import type { Subject } from '#server/platform/subject';
import { BanEntity, shownBan } from './ban-entity.ts';

export const bansSubject = {
  entities: [BanEntity],
  exportPlayer: async (database, playerId) => ({
    bans: (await database.read((queries) => queries.findBy(BanEntity, { playerId }))).map(shownBan),
  }),
} satisfies Subject;
