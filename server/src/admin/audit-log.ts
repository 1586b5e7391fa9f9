import { randomUUID } from 'node:crypto';
import { auditShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { pageShape } from '#shared/protocol/paging';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';
import { AuditEntity } from './audit-entity.ts';

/** What admins have done. */
export class AuditLog {
  constructor(private readonly database: Database) {}

  /** The entry is written first, so that nothing is done that the log does not have. */
  async record<Answer>(
    action: string,
    details: object,
    act: () => Promise<Answer> | Answer,
  ): Promise<Answer> {
    const entry = {
      id: randomUUID(),
      at: Date.now(),
      action,
      details: JSON.stringify(details),
      refusal: null,
    };
    await this.database.transaction((queries) => queries.insert(AuditEntity, entry));
    try {
      return await act();
    } catch (error) {
      const refusal = error instanceof Refused ? error.refusal.code : 'internal_error';
      await this.database.transaction((queries) =>
        queries.update(AuditEntity, { id: entry.id }, { refusal }),
      );
      throw error;
    }
  }

  route(): Route {
    return route({
      method: 'get',
      path: '/admin/audit',
      summary: 'What admins have done, newest first',
      access: 'public',
      query: pageShape,
      answer: auditShape,
      handle: async ({ query: { limit: take, offset: skip } }) => {
        const rows = await this.database.read((queries) =>
          queries.find(AuditEntity, { order: { at: 'DESC' }, take, skip }),
        );
        const entries = rows.map(({ at, action, details, refusal }) => {
          const request: unknown = JSON.parse(details);
          return { at: new Date(at).toISOString(), action, details: request, refusal };
        });
        return { entries };
      },
    });
  }
}
