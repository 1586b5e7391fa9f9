import type { Subject } from '#server/platform/subject';
import { accountRoutes } from './account-routes.ts';
import { PlayerEntity } from './player-entity.ts';
import { FailureEntity } from './sign-in-throttle.ts';

export const playersSubject = {
  entities: [PlayerEntity, FailureEntity],
  routes: accountRoutes,
} satisfies Subject;
