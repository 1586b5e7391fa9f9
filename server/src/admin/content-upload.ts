import { createHash } from 'node:crypto';
import { Router, type Request } from 'express';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/connection';
import { parseRequest } from '#server/platform/http/route';
import type { InstalledGame } from '#server/records/games/catalog';
import {
  importContentFile,
  MAX_CONTENT_BYTES,
  readContentFile,
} from '#server/records/games/game-content';
import type { AuditLog } from './audit-log.ts';

const UPLOAD = '/admin/games/:id/content';

interface Parts {
  audit: AuditLog;
  database: Database;
  games: readonly InstalledGame[];
}

/** Keeps no more than shows that the file is too large, but reads on, so that the sender hears why. */
async function bodyOf(request: Request): Promise<{ kept: Buffer; bytes: number; sha256: string }> {
  const chunks: Buffer[] = [];
  const hash = createHash('sha256');
  let bytes = 0;
  const stream: AsyncIterable<Buffer> = request;
  try {
    for await (const chunk of stream) {
      if (bytes <= MAX_CONTENT_BYTES) chunks.push(chunk);
      bytes += chunk.length;
      hash.update(chunk);
    }
  } catch {
    throw new Refused('invalid_request', { problem: 'the upload was cut off' });
  }
  return { kept: Buffer.concat(chunks), bytes, sha256: hash.digest('hex') };
}

/** `arcadehub load` over HTTP: the body is the file, whatever its content type says. */
export function contentUploadRouter({ audit, database, games }: Parts): Router {
  return Router().post(UPLOAD, async (request, response) => {
    parseRequest(undefined, request.query);
    const game = request.params.id;
    const { kept, ...file } = await bodyOf(request);
    const summary = await audit.record(UPLOAD, { game, ...file }, async () =>
      importContentFile(database, await readContentFile(games, game, () => kept)),
    );
    response.json({ summary });
  });
}
