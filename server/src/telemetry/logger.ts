import { pino, type Logger } from 'pino';

export type { Logger };

/** Writes JSON lines to standard output. Parts name themselves with `child({ logger })`. */
export function createLogger(level: string): Logger {
  return pino({
    level,
    base: { pid: process.pid },
    timestamp: () => `,"ts":"${new Date().toISOString()}"`,
    formatters: { level: (label) => ({ level: label }) },
  });
}
