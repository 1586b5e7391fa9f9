import type { Subject } from '#server/platform/subject';
import { CheatEntity } from './cheat-entity.ts';
import { violationsOf } from './cheat-log.ts';

export const antiCheatSubject = {
  entities: [CheatEntity],
  exportPlayer: async (database, playerId) => ({
    violations: await database.read((queries) => violationsOf(queries, playerId)),
  }),
} satisfies Subject;
