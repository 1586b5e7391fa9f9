import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { keptAdminToken } from '#server/admin/admin-keys';
import { startServer } from '#server/main';
import { parseSettings } from '#server/platform/settings/settings';
import type { InstalledGame } from '#server/records/games/catalog';
import { ManualClock } from './manual-clock.ts';
import { call, TestPlayer, type Answer } from './test-player.ts';

interface Options {
  /** Settings, as in the environment. */
  env?: Record<string, string | undefined>;
  games?: InstalledGame[];
  hostTeaches?: boolean;
}

export interface TestServer {
  url: string;
  /** Rooms' time stands still until a test advances it. */
  clock: ManualClock;
  /** The JSON lines logged at level `error`. */
  errors: string[];
  /** Resolves once the moves made so far are journaled, which a turn-based match waits for. */
  journaled(): Promise<void>;
  get(path: string): Promise<Answer>;
  adminUrl: string;
  /** A POST when there is a body. It carries the admin token. */
  admin(path: string, body?: object): Promise<Answer>;
  /** Signs a guest in, under a new name unless one is given. */
  signIn(username?: string): Promise<TestPlayer>;
  stop(): Promise<void>;
}

/** The real server in this process, on a free loopback port. Only one can run at a time. */
export async function startTestServer({ env, ...around }: Options = {}): Promise<TestServer> {
  const scratch = await mkdtemp(join(tmpdir(), 'arcadehub-'));
  const settings = parseSettings({
    PORT: '0',
    HOST: '127.0.0.1',
    DATA_DIR: scratch,
    BACKUP_SCHEDULE: 'off',
    ...env,
  });
  const clock = new ManualClock();
  const errors: string[] = [];
  const logger = pino({ level: 'error' }, { write: (line) => void errors.push(line) });
  const server = await startServer(settings, { logger, clock, ...around });
  const url = server.addresses.local;
  let names = 0;

  return {
    url,
    clock,
    errors,
    journaled: () => server.journal.settled(),
    adminUrl: server.adminAddress,
    async admin(path, body) {
      const headers = {
        'X-ADMIN-TOKEN': settings.ADMIN_TOKEN ?? keptAdminToken(settings.DATA_DIR),
      };
      const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
      const response = await fetch(server.adminAddress + path, init);
      return { status: response.status, body: await response.json() };
    },
    get: (path) => call(url, 'GET', path),
    signIn: (username = `Guest ${++names}`) => TestPlayer.signIn(url, username),
    async stop() {
      await server.stop();
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
