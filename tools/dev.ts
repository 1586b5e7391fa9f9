import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createServer } from 'vite';
import { readSettings } from '#server/platform/settings/settings';
import { ROOT } from './setup/files.js';
import { freePort } from './setup/free-port.ts';

const LOOPBACK = '127.0.0.1';
/** All that the page may load. The rest of the checkout holds the database and the admin token. */
const SERVED = ['client', 'shared', 'games', 'node_modules'];
/** A room's socket is at /<process>/<room>?sessionId=…, and Vite's own at the root. */
const ROOM_SOCKET = '^/[^/]+/[^/]+\\?(.*&)?sessionId=';

/** Vite serves the client on PORT, and passes the rest to a server that restarts on each change. */
async function develop(): Promise<void> {
  const settings = readSettings();
  const port = await freePort();
  const target = `http://${LOOPBACK}:${port}`;
  const vite = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    cacheDir: join(ROOT, '.cache/vite'),
    clearScreen: false,
    // A package that is found only when a lazy screen asks for it makes the page reload.
    optimizeDeps: {
      entries: [
        'src/**/*.{ts,svelte}',
        '../games/*/client/**/*.{ts,svelte}',
        '!**/*.test.ts',
        '!../**/*.test.ts',
        '!**/testing/**',
      ],
    },
    server: {
      host: settings.HOST ?? LOOPBACK,
      port: settings.PORT === 0 ? await freePort() : settings.PORT,
      strictPort: true,
      fs: {
        allow: [
          ...SERVED.map((folder) => realpathSync(join(ROOT, folder))),
          join(ROOT, '.cache/vite'),
        ],
      },
      proxy: { '^/(api/|health$)': target, [ROOM_SOCKET]: { target, ws: true } },
    },
  });

  await vite.listen();
  const { local = [], network = [] } = vite.resolvedUrls ?? {};
  const address = new URL(local[0] ?? network[0] ?? target).origin;

  const watch = ['watch', '--clear-screen=false', '--include', 'games/*/funday-plugin.json'];
  const server = spawn(
    process.execPath,
    [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), ...watch, 'server/src/cli/arcadehub.ts'],
    {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'inherit'],
      env: {
        ...process.env,
        HOST: LOOPBACK,
        PORT: `${port}`,
        ADMIN_PORT: `${settings.ADMIN_PORT}`,
      },
    },
  );
  createInterface(server.stdout).on('line', (line) => console.log(line.replace(target, address)));
  const stop = (): void => void server.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  await once(server, 'close');
  await vite.close();
}

try {
  await develop();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
