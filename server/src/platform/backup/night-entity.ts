import { EntitySchema } from 'typeorm';
import { timeColumn } from '../database/columns.ts';

/** One scheduled backup, which one process of several claims. */
interface Night {
  dueAt: number;
  /** Until then nobody else tries: it is being made, or has just failed. */
  heldUntil: number;
  done: boolean;
}

export const NightEntity = new EntitySchema<Night>({
  name: 'backup_nights',
  columns: {
    dueAt: { ...timeColumn('due_at'), primary: true },
    heldUntil: timeColumn('held_until'),
    done: { type: 'boolean' },
  },
});
