import type { Subject } from '../subject.ts';
import { ProcessEntity } from './process-entity.ts';

export const clusterSubject = {
  entities: [ProcessEntity],
  housekeeping: true,
  afterRestore: 'DELETE FROM processes;',
} satisfies Subject;
