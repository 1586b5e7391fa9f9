import * as z from 'zod';

const failureShape = z.object({ code: z.string().optional(), message: z.string() });
const DUPLICATE_CODES = ['23505', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'];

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

/** A driver's error as one line. A refused connection may come with a code alone. */
export function describeFailure(error: unknown): string {
  const message = failureShape.safeParse(error).data?.message ?? String(error);
  return (message || codeOf(error)).replace(/\s+/g, ' ').trim();
}
