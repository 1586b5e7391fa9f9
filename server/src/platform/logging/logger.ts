import { pino, type Logger } from 'pino';
import { prettyFactory } from 'pino-pretty';
import type { LogOutput } from './log-output.ts';
import { describeError, hideSecrets } from './redaction.ts';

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
  const pretty = prettyFactory({
    colorize: false,
    singleLine: true,
    timestampKey: 'ts',
    ignore: 'pid,processId',
  });
  const format = (entry: unknown): string =>
    output.isTerminal ? pretty(entry).replace(/.+/g, printable) : `${JSON.stringify(entry)}\n`;
  const write = (line: string): void => {
    const lost = output.takeLost();
    if (lost > 0) logger.warn({ logger: 'log', lost }, 'Lines were lost: the output was full');
    output.write(format(JSON.parse(line, reviver)));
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

/** A logger that, like all its descendants, counts each error with an `err`, whatever the log level. */
export function countingExceptions(parent: Logger, exceptions: { inc(): void }): Logger {
  const logger = parent.child({});
  for (const level of ['error', 'fatal'] as const) {
    const write = logger[level];
    // A child of pino's has its parent as its prototype, and so inherits this.
    logger[level] = function (this: Logger, fields: unknown, ...rest: unknown[]): void {
      if (typeof fields === 'object' && fields && 'err' in fields) exceptions.inc();
      Reflect.apply(write, this, [fields, ...rest]);
    };
  }
  return logger;
}

/** Users' text must not steer the terminal. */
export function printable(line: string): string {
  return line.normalize().replace(/\p{Cc}/gu, '\uFFFD');
}
