import type { Subject } from '#server/platform/subject';
import { classRoutes } from './class-routes.ts';
import type { ClassroomParts } from './classroom.ts';
import { lessonRoutes } from './lesson-routes.ts';
import { pupilRoutes } from './pupil-routes.ts';
import { recordRoutes } from './record-routes.ts';

export const classroomSubject = {
  routes: (parts: ClassroomParts) =>
    [classRoutes, pupilRoutes, lessonRoutes, recordRoutes].flatMap((routes) => routes(parts)),
} satisfies Subject;
