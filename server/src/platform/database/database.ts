import { hostname } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '../settings/settings.ts';
import type { Database, Tables } from './connection.ts';
import { describeFailure } from './failures.ts';
import type { ServerLock } from './server-lock.ts';
import { checkSqliteDriver } from './sqlite-driver.ts';
import { lockSqlite } from './sqlite-lock.ts';
import { openSqlite } from './sqlite.ts';

export interface DatabaseOptions {
  subjects: readonly Tables[];
  dataDir: string;
  /** Selects PostgreSQL. Without it the database is a SQLite file in `dataDir`. */
  url?: string;
  /** These two take the place of any in the URL. */
  user?: string;
  password?: string;
  /** For the server, which must not wait long or hold locks for long. A command may. */
  serving?: boolean;
}

export function databaseOptionsOf(
  settings: Settings,
  subjects: readonly Tables[],
): DatabaseOptions {
  const { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password } = settings;
  return { subjects, dataDir, url, user, password };
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'arcadehub.sqlite');
}

export function postgresUrl(text: string, { user, password }: DatabaseOptions): URL {
  if (!/^postgres(ql)?:\/\//.test(text) || !URL.canParse(text)) {
    throw new Error('DB_URL must look like postgres://host:5432/database.');
  }
  const url = new URL(text);
  // As parameters they win over the URL's own, and work for a socket's URL, which has no host.
  if (user) url.searchParams.set('user', user);
  if (password) url.searchParams.set('password', password);
  return url;
}

/** Runs the step for this kind of database. A failure's message is one line for the operator. */
async function opening<Result>(
  options: DatabaseOptions,
  steps: { postgres(url: URL): Promise<Result>; sqlite(): Result | Promise<Result> },
): Promise<Result> {
  const url = options.url ? postgresUrl(options.url, options) : undefined;
  if (!url) checkSqliteDriver();
  try {
    return await (url ? steps.postgres(url) : steps.sqlite());
  } catch (cause) {
    const place = url
      ? `at ${url.host}${url.pathname} (DB_URL)`
      : `${sqliteFile(options.dataDir)} (DATA_DIR)`;
    throw new Error(`Cannot open the database ${place}: ${describeFailure(cause)}`, { cause });
  }
}

/** Connects, and brings the schema up to date. */
export function openDatabase(options: DatabaseOptions): Promise<Database> {
  return opening(options, {
    // The driver takes some megabytes, which a server on SQLite is spared.
    postgres: async (url) =>
      (await import('./postgres.ts')).openPostgres(url, options.subjects, options.serving ?? false),
    sqlite: () => openSqlite(sqliteFile(options.dataDir), options.subjects),
  });
}

/**
 * Throws, naming the other, when a server is using the database. Only servers that Redis joins may
 * share one, and only on PostgreSQL. Commands take no lock, so they run beside a server.
 */
export function lockDatabase(settings: Settings, port: number): Promise<ServerLock> {
  const name = `process ${process.pid} (port ${port}) on ${hostname()}`;
  const shared = settings.REDIS_URL !== undefined;
  return opening(databaseOptionsOf(settings, []), {
    postgres: async (url) =>
      (await import('./postgres-lock.ts')).lockPostgres({ url, name, shared }),
    sqlite: () => lockSqlite(settings.DATA_DIR, name),
  });
}
