import type { Subject } from '#server/platform/subject';
import { AuditEntity } from './audit-entity.ts';

export const adminSubject = { entities: [AuditEntity] } satisfies Subject;
