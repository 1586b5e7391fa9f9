import * as z from 'zod';
import { printable } from '#server/cli/printable';

const LEVEL_WIDTH = 5;

const errorShape = z.object({
  message: z.string(),
  stack: z.string().optional(),
  cause: z.unknown().optional(),
});

const lineShape = z.looseObject({
  ts: z.string(),
  level: z.string(),
  logger: z.string().default('server'),
  msg: z.string().default(''),
  err: z.unknown().optional(),
});

/** One terminal shows one process. */
const LEFT_OUT = new Set(['pid', 'processId']);

function linesOfError(err: unknown, lead = ''): string[] {
  const { data: error } = errorShape.safeParse(err);
  if (!error) return [];
  const lines = (lead + (error.stack ?? error.message)).split('\n').map((line) => `    ${line}`);
  return [...lines, ...linesOfError(error.cause, 'Caused by ')];
}

/** A log line for a person at a terminal, in local time. */
export function readableLine(entry: unknown): string {
  const { ts, level, logger, msg, err, ...rest } = lineShape.parse(entry);
  const time = new Date(ts).toLocaleTimeString('en-GB');
  const fields = Object.entries(rest)
    .filter(([name]) => !LEFT_OUT.has(name))
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const head = [time, level.toUpperCase().padEnd(LEVEL_WIDTH), `${logger}:`, msg, ...fields];
  return [head.join(' '), ...linesOfError(err)].map(printable).join('\n');
}
