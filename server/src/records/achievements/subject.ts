import type { Subject } from '#server/platform/subject';
import { AchievementEntity } from './achievement-entity.ts';

export const achievementsSubject = { entities: [AchievementEntity] } satisfies Subject;
