import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { postgresUrl, type DatabaseOptions } from '../database/database.ts';
import { describeFailure } from '../database/failures.ts';
import { SECOND } from '../time/clock.ts';
import { dataTablesOf, InUse, tablesOf } from './stored-data.ts';

const CONNECT_SECONDS = 10;
/** The connections of a server that has just stopped take a moment to go. */
const LOOKS_FOR_SERVERS = 5;
const LOOK_MS = 200;
/** The URL's parameters that libpq reads from `PG…` variables. */
const PASSED_ON = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'options'];

interface PostgresState {
  /** For messages: it has no password. */
  name: string;
  major: number;
  /** Those of ours that are there. */
  tables: string[];
  hasData: boolean;
}

function urlOf(options: DatabaseOptions): URL {
  return postgresUrl(options.url ?? '', options);
}

/** How PostgreSQL's own programs are told where to connect, since anyone can read a command line. */
export function libpqEnvironment(options: DatabaseOptions): NodeJS.ProcessEnv {
  const url = urlOf(options);
  // The driver's reading of the URL, so that they reach the very database that the server uses.
  const { host, port, user, database, password, ssl } = new pg.Client(url.href);
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    PGHOST: host.replace(/^\[|\]$/g, ''),
    PGPORT: String(port),
    PGUSER: user,
    PGDATABASE: database,
    PGCONNECT_TIMEOUT: String(CONNECT_SECONDS),
    ...(password && { PGPASSWORD: password }),
    ...(ssl && { PGSSLMODE: 'require' }),
  };
  for (const name of PASSED_ON) {
    const value = url.searchParams.get(name);
    if (value && value !== 'no-verify') env[`PG${name.toUpperCase()}`] = value;
  }
  return env;
}

/** Unlike `openDatabase`, it migrates nothing. */
async function connected<Result>(
  options: DatabaseOptions,
  work: (client: pg.Client, name: string) => Promise<Result>,
): Promise<Result> {
  const url = urlOf(options);
  const name = `the database at ${url.host}${url.pathname}`;
  const client = new pg.Client({
    connectionString: url.href,
    connectionTimeoutMillis: CONNECT_SECONDS * SECOND,
  });
  // A lost connection fails its query as well.
  client.on('error', () => undefined);
  await client.connect().catch((cause: unknown) => {
    throw new Error(`Cannot open ${name}: ${describeFailure(cause)}`, { cause });
  });
  return work(client, name).finally(() => client.end());
}

export function inspectPostgres(options: DatabaseOptions): Promise<PostgresState> {
  return connected(options, async (client, name) => {
    const version = await client.query<{ major: number }>(
      "SELECT current_setting('server_version_num')::int / 10000 AS major",
    );
    const present = await client.query<{ name: string }>(
      'SELECT name FROM unnest($1::text[]) name WHERE to_regclass(name) IS NOT NULL',
      [[...tablesOf(options.subjects), 'migrations']],
    );
    const tables = present.rows.map((row) => row.name);
    let hasData = false;
    for (const table of dataTablesOf(options.subjects).filter((one) => tables.includes(one))) {
      hasData ||= (await client.query(`SELECT 1 FROM "${table}" LIMIT 1`)).rows.length > 0;
    }
    return { name, major: version.rows[0]?.major ?? 0, tables, hasData };
  });
}

/** Throws `InUse` while a server is connected, on any machine, even a frozen one. */
export function refusePostgresInUse(options: DatabaseOptions): Promise<void> {
  const servers = `SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()`;
  const serverName = urlOf(options).searchParams.get('application_name') ?? 'arcadehub';
  return connected(options, async (client, name) => {
    for (let look = 1; (await client.query(servers, [serverName])).rows.length > 0; look++) {
      if (look === LOOKS_FOR_SERVERS) throw new InUse(name);
      await setTimeout(LOOK_MS);
    }
  });
}
