import type { Logger } from './logger.ts';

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
