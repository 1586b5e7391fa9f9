import { EntitySchema } from 'typeorm';

/** One server process, as the others know it. */
export interface Member {
  /** Colyseus's `processId`. */
  id: string;
  host: string;
  pid: number;
  /** It goes up with each renewal of the lease. */
  beat: number;
  /** `lapsed` is set by another process, once the lease has run out. */
  status: 'serving' | 'draining' | 'lapsed';
}

export const ProcessEntity = new EntitySchema<Member>({
  name: 'processes',
  columns: {
    id: { type: 'text', primary: true },
    host: { type: 'text' },
    pid: { type: 'integer' },
    beat: { type: 'integer' },
    status: { type: 'text' },
  },
});

/** SQL for the ids of the processes that hold a lease. Whatever any other owns may be taken over. */
export const LEASE_HOLDERS = "SELECT id FROM processes WHERE status <> 'lapsed'";
