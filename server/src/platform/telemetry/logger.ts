import { pino, type Logger } from 'pino';
import type { LogOutput } from './log-output.ts';
import { readableLine } from './readable-line.ts';
import { describeError, hideSecrets } from './redaction.ts';

export type { Logger };

interface Options {
  level: string;
  output: LogOutput;
  /** Texts that no line may hold. */
  secrets: readonly (string | undefined)[];
  /** Asked for each line, since the id is made after the logger. */
  processId: () => string | undefined;
}

/** Writes JSON lines, or readable ones to a terminal. Parts name themselves with `child({ logger })`. */
export function createLogger({ level, output, secrets, processId }: Options): Logger {
  const reviver = hideSecrets(secrets);
  const format = output.isTerminal ? readableLine : JSON.stringify;
  const write = (line: string): void => {
    const lost = output.takeLost();
    if (lost > 0) logger.warn({ logger: 'log', lost }, 'Lines were lost: the output was full');
    output.write(`${format(JSON.parse(line, reviver))}\n`);
  };
  const logger: Logger = pino(
    {
      level,
      base: { pid: process.pid },
      mixin: () => ({ processId: processId() }),
      timestamp: () => `,"ts":"${new Date().toISOString()}"`,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describeError(error) },
    },
    { write },
  );
  return logger;
}
