import { TimeoutError } from 'p-timeout';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';

const failureShape = z.object({ code: z.string().optional(), message: z.string() });
const DUPLICATE_CODES = ['23505', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'];
/**
 * The network's codes; PostgreSQL's for a broken connection, an ended session, a standby, a lack of
 * disk or memory, a deadlock and a shutdown; and SQLite's for a file that is locked, full or failing.
 */
const OUTAGE_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN|08[0P]|25P03|25006|40P01|53[0-4]|57P0|58030|SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY))/;
/** What the drivers and TypeORM say, with no code of its own, of a connection or socket file that is gone. */
const OUTAGE_WORDS =
  /Connection terminated|connect ENOENT|timeout exceeded when trying to connect|is not queryable|Query runner (was )?already released|Driver not Connected|Cannot use a pool after|connection is not open/i;
const SERVICE_UNAVAILABLE = 503;

function codeOf(error: unknown): string {
  return failureShape.safeParse(error).data?.code ?? '';
}

/** Whether a write failed because a row with that key is already there. */
export function isDuplicate(error: unknown): boolean {
  return DUPLICATE_CODES.includes(codeOf(error));
}

/** Whether another connection holds SQLite's file. */
export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** SQLite says no more than "disk I/O error" when a quota or a file size limit is reached. */
export function mayBeFullDisk(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_IOERR');
}

/** Whether the database or Redis is out of reach or of room, so that the same work may succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refused) return error.status === SERVICE_UNAVAILABLE;
  if (error instanceof TimeoutError) return true;
  return OUTAGE_CODES.test(codeOf(error)) || OUTAGE_WORDS.test(describeFailure(error));
}

/** A driver's error as one line. A refused connection may come with a code alone. */
export function describeFailure(error: unknown): string {
  const message = failureShape.safeParse(error).data?.message ?? String(error);
  return (message || codeOf(error)).replace(/\s+/g, ' ').trim();
}
