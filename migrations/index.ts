import { CreateArcade } from './1798156800000-create-arcade.ts';

/** Every migration, oldest first. A released one never changes: add another. */
export const MIGRATIONS = [CreateArcade];
