import type { Subject } from '../subject.ts';
import { NightEntity } from './night-entity.ts';

export const backupSubject = { entities: [NightEntity], housekeeping: true } satisfies Subject;
