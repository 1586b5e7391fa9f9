import type { Subject } from '#server/platform/subject';
import { EntryEntity, LiveMatchEntity, LiveSeatEntity } from './journal-entities.ts';

export const journalSubject = {
  entities: [LiveMatchEntity, LiveSeatEntity, EntryEntity],
  // A match that was under way at the backup ends with no result: it has been finished since, which showed its seed.
  afterRestore: 'DELETE FROM journal_entries; DELETE FROM live_seats; DELETE FROM live_matches;',
} satisfies Subject;
