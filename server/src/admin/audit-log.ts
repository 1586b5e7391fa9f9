import { randomUUID } from 'node:crypto';
import { auditShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { pageShape } from '#shared/protocol/paging';
import type { Database } from '#server/platform/database/connection';
import { parseJson, table, text, time, uuid } from '#server/platform/database/table';
import { route, type Definition, type Route, type RouteLine } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { isoOf } from '#server/platform/time/clock';

const AuditEntity = table(
  'audit_log',
  {
    id: uuid.primary(),
    at: time,
    /** The route's path. */
    action: text(),
    /** The request, as JSON. */
    details: text(),
    /** The refusal's code; null when it was carried out. */
    refusal: text().nullable(),
  },
  [{ name: 'audit_log_by_time', columns: ['at'] }],
);

export const adminSubject = { entities: [AuditEntity] } satisfies Subject;

/** A call of the admin port, which checks the admin's token before any route. */
export function adminRoute<Answer = unknown, Body = undefined, Query = undefined>(
  line: RouteLine,
  definition: Definition<'public', Body, Query, Answer>,
): Route {
  return route(line, { ...definition, access: 'public' });
}

/** What admins have done. */
export class AuditLog {
  constructor(private readonly database: Database) {}

  /** The entry is written first, so that nothing is done that the log does not have. */
  async record<Answer>(
    action: string,
    request: object,
    act: () => Promise<Answer> | Answer,
  ): Promise<Answer> {
    const [id, details] = [randomUUID(), JSON.stringify(request)];
    const entry = { id, at: Date.now(), action, details, refusal: null };
    await this.database.transaction((queries) => queries.insert(AuditEntity, entry));
    try {
      return await act();
    } catch (error) {
      const refusal = error instanceof Refused ? error.refusal.code : 'internal_error';
      await this.database.transaction((queries) => queries.update(AuditEntity, id, { refusal }));
      throw error;
    }
  }

  /** An admin's route whose every call is logged. */
  readonly action: typeof adminRoute = (line, definition) => {
    const declared = adminRoute(line, definition);
    return {
      ...declared,
      handle: (call) =>
        this.record(declared.path, Object.assign({}, call.params, call.body), () =>
          declared.handle(call),
        ),
    };
  };

  route(): Route {
    return adminRoute('GET /admin/audit', {
      summary: 'What admins have done, newest first',
      query: pageShape,
      answer: auditShape,
      handle: async ({ query: { limit: take, offset: skip } }) => {
        const rows = await this.database.read((queries) =>
          queries.find(AuditEntity, { order: { at: 'DESC' }, take, skip }),
        );
        const entries = rows.map(({ id, ...row }) => ({
          ...row,
          at: isoOf(row.at),
          details: parseJson(row.details),
        }));
        return { entries };
      },
    });
  }
}
