import { join } from 'node:path';
import type { Settings } from '../settings/settings.ts';
import type { Database } from './connection.ts';
import { describeFailure } from './failures.ts';
import { openSqlite } from './sqlite.ts';

export type { Database } from './connection.ts';

export interface DatabaseOptions {
  dataDir: string;
  /** Selects PostgreSQL. Without it the database is a SQLite file in `dataDir`. */
  url?: string;
  /** These two take the place of any in the URL. */
  user?: string;
  password?: string;
  /** For the server, which must not wait long or hold locks for long. A command may. */
  serving?: boolean;
}

export function databaseOptionsOf(settings: Settings): DatabaseOptions {
  const { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password } = settings;
  return { dataDir, url, user, password };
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

function failureToOpen(what: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`Cannot open ${what}: ${describeFailure(cause)}`, { cause });
  };
}

/** Connects, and brings the schema up to date. A failure's message is one line for the operator. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  if (options.url) {
    const url = postgresUrl(options.url, options);
    // The driver takes some megabytes, which a server on SQLite is spared.
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(url, options.serving ?? false).catch(
      failureToOpen(`the database at ${url.host}${url.pathname} (DB_URL)`),
    );
  }
  const file = sqliteFile(options.dataDir);
  return openSqlite(file).catch(failureToOpen(`the database ${file} (DATA_DIR)`));
}
