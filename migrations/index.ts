import { CreateArcade } from './1798156800000-create-arcade.ts';
import { LockTournaments } from './1798243200000-lock-tournaments.ts';

/** Every migration, oldest first. A released one never changes: add another. */
export const MIGRATIONS = [CreateArcade, LockTournaments];
