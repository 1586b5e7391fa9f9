import type { ErrorRequestHandler } from 'express';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { isOutage } from '../database/failures.ts';
import type { Logger } from 'pino';
import { requestIdOf } from './request-id.ts';

const TOO_MANY_REQUESTS = 429;

/** What Express and its body parser throw at a faulty request. */
const requestFaultShape = z.object({
  status: z.int().min(400).max(499),
  message: z.string(),
  type: z.string().optional(),
  limit: z.number().default(LIMITS.httpBodyBytes),
});

function refusalFor(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error;
  // First, since the parser quotes the body, which may read like an outage.
  const { data: fault } = requestFaultShape.safeParse(error);
  if (!fault) return isOutage(error) ? new Refused('database_unavailable') : undefined;
  if (fault.type === 'entity.parse.failed') return new Refused('invalid_json');
  if (fault.type === 'entity.too.large') {
    return new Refused('body_too_large', { limit: fault.limit });
  }
  if (fault.status === 404) return new Refused('not_found');
  return new Refused('invalid_request', { problem: fault.message });
}

/** Answers every failure as `{error: {code, message}}`. Only our own faults are logged. */
export function errorHandler(logger: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const refused = refusalFor(error);
    if (!refused)
      logger.error(
        { err: error, path: request.path, requestId: requestIdOf(response) },
        'A request failed',
      );
    const { status, refusal } = refused ?? new Refused('internal_error');
    if (status === TOO_MANY_REQUESTS)
      response.set('Retry-After', String(refusal.details?.seconds ?? 1));
    response.status(status).json({ error: refusal });
  };
}
