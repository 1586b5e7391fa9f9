import { EntitySchema } from 'typeorm';
import { timeColumn } from '#server/platform/database/columns';

interface AuditEntry {
  id: string;
  at: number;
  /** The route's path. */
  action: string;
  /** The request, as JSON. */
  details: string;
  /** The refusal's code; null when it was carried out. */
  refusal: string | null;
}

export const AuditEntity = new EntitySchema<AuditEntry>({
  name: 'audit_log',
  columns: {
    id: { type: 'uuid', primary: true },
    at: timeColumn('at'),
    action: { type: 'text' },
    details: { type: 'text' },
    refusal: { type: 'text', nullable: true },
  },
  indices: [{ name: 'audit_log_by_time', columns: ['at'] }],
});
