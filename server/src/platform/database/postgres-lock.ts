import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { errorCode } from '../files/errors.ts';
import { SECOND } from '../time/clock.ts';
import { CONNECT_TIMEOUT_MS } from './postgres.ts';
import { LOCK_TIMEOUT_MS, ServerRunning, type ServerLock } from './server-lock.ts';

/** The advisory lock that a running server holds: "ARCS" in ASCII. */
const SERVER_LOCK = 0x41524353;
const LOCK_NOT_AVAILABLE = '55P03';
const RETRY_MS = SECOND / 2;
const KEEP_ALIVE_MS = 5 * SECOND;
/** With these, the lock of a machine that has lost power is gone after 11 s, and not after hours. */
const SESSION = `SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2;
  SET tcp_keepalives_count = 3; SET lock_timeout = ${LOCK_TIMEOUT_MS}`;
const HOLDER = `SELECT application_name AS name FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE locktype = 'advisory' AND granted AND classid = 0 AND objid = ${SERVER_LOCK}
    AND datname = current_database() AND pid <> $1`;

interface Claim {
  url: URL;
  name: string;
  shared: boolean;
}

interface Session {
  client: pg.Client;
  pid: number | undefined;
  ended: Promise<void>;
}

/** @param earlier this server's last session, which the database may not yet know to be dead */
async function takeLock({ url, name, shared }: Claim, earlier?: Session): Promise<Session> {
  const client = new pg.Client({
    connectionString: url.href,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  });
  // A connection that fails also ends.
  client.on('error', () => undefined);
  const ended = new Promise<void>((resolve) => client.once('end', resolve));
  await client.connect();
  try {
    await client.query(SESSION);
    const { rows } = await client.query<{ pid: number }>(
      "SELECT pg_backend_pid() AS pid, set_config('application_name', $1, false)",
      [name],
    );
    await client.query(`SELECT pg_advisory_lock${shared ? '_shared' : ''}(${SERVER_LOCK})`);
    return { client, pid: rows[0]?.pid, ended };
  } catch (error) {
    try {
      if (errorCode(error) !== LOCK_NOT_AVAILABLE) throw error;
      const [holder] = (await client.query<{ name: string }>(HOLDER, [earlier?.pid ?? 0])).rows;
      throw holder ? new ServerRunning(holder.name, 'give both the same REDIS_URL') : error;
    } finally {
      await client.end();
    }
  }
}

/** Held on a connection of its own, and taken again whenever that is lost. */
export async function lockPostgres(claim: Claim): Promise<ServerLock> {
  let session = await takeLock(claim);
  const released = new AbortController();
  const keep = async (onLost: (holder: string) => void): Promise<void> => {
    for (;;) {
      await session.ended;
      try {
        await setTimeout(RETRY_MS, undefined, { signal: released.signal });
        session = await takeLock(claim, session);
      } catch (error) {
        if (error instanceof ServerRunning) {
          onLost(error.holder);
          return;
        }
      }
      if (released.signal.aborted) return session.client.end();
    }
  };
  return {
    lost: new Promise((resolve) => void keep(resolve)),
    release() {
      released.abort();
      return session.client.end();
    },
  };
}
