import { createHash } from 'node:crypto';
import * as z from 'zod';
import { LIMITS } from '#shared/protocol/limits';
import { addedGameShape, adminGamesShape } from '#shared/protocol/packages';
import type { Database } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import type { InstalledGames } from '#server/records/games/installed-games';
import {
  addPackage,
  fetchFromNpm,
  npmNameShape,
  readPackage,
  removePackage,
} from '#server/records/games/packages';
import { adminRoute, type AuditLog } from './audit-log.ts';

/** `arcadehub game add`, `list` and `remove` over HTTP. */
export function gameControls(
  { database, installed }: { database: Database; installed: InstalledGames },
  audit: AuditLog,
): Route[] {
  async function add(archive: Buffer): Promise<z.infer<typeof addedGameShape>> {
    const added = await addPackage(database, await readPackage(archive));
    await installed.sync();
    return added;
  }
  return [
    adminRoute('GET /admin/games', {
      summary: 'The games, and those that were left out',
      answer: adminGamesShape,
      handle: () => ({
        ...installed.catalogue,
        broken: [...installed.broken].map(([id, problem]) => ({ id, problem })),
      }),
    }),
    adminRoute('POST /admin/games', {
      summary: 'Add or upgrade a game. The body is its package, whose code runs on the server',
      // Twice the limit, so that a package that is too large is told so.
      maxBytes: 2 * LIMITS.packageBytes,
      answer: addedGameShape,
      handle: ({ bytes }) =>
        audit.record(
          '/admin/games',
          { sha256: createHash('sha256').update(bytes).digest('hex') },
          () => add(bytes),
        ),
    }),
    audit.action('POST /admin/games/from-npm', {
      summary: 'The same, by its name on npm',
      body: z.object({ npmName: npmNameShape }),
      answer: addedGameShape,
      handle: async ({ body }) => add(await fetchFromNpm(body.npmName)),
    }),
    audit.action('POST /admin/games/:id/remove', {
      summary: 'Remove an added game. Its results and replays stay',
      handle: ({ param }) => removePackage(database, param('id')).then(() => installed.sync()),
    }),
  ];
}
