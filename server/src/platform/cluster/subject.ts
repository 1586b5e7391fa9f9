import { integer, table, text, type RowOf } from '../database/table.ts';
import type { Subject } from '../subject.ts';

/** One server process, as the others know it. */
export const ProcessEntity = table('processes', {
  /** Colyseus's `processId`. */
  id: text().primary(),
  host: text(),
  pid: integer,
  /** It goes up with each renewal of the lease. */
  beat: integer,
  /** `lapsed` is set by another process, once the lease has run out. */
  status: text<'serving' | 'draining' | 'lapsed'>(),
});
export type Member = RowOf<typeof ProcessEntity>;

/** SQL for the ids of the processes that hold a lease. Whatever any other owns may be taken over. */
export const LEASE_HOLDERS = "SELECT id FROM processes WHERE status <> 'lapsed'";

export const clusterSubject = {
  entities: [ProcessEntity],
  housekeeping: true,
  afterRestore: 'DELETE FROM processes;',
} satisfies Subject;
