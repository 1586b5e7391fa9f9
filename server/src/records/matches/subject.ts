import type { Subject } from '#server/platform/subject';
import { DELETED_NAME, MatchEntity, MatchPlayerEntity, recordEntity } from './match-entities.ts';

export const matchesSubject = {
  entities: [MatchEntity, MatchPlayerEntity, recordEntity],
  // Their seats stay in their opponents' history, under no name.
  erasePlayer: (queries, playerId) =>
    queries.update(MatchPlayerEntity, { playerId }, { playerId: null, username: DELETED_NAME }),
  renamePlayer: (queries, playerId, username) =>
    queries.update(MatchPlayerEntity, { playerId }, { username }),
} satisfies Subject;
