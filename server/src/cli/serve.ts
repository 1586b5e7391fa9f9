import { setFlagsFromString } from 'node:v8';
import { matchMaker } from '@colyseus/core';
import { adminTokenFile } from '#server/admin/admin-keys';
import { startServer } from '#server/main';
import { LogOutput } from '#server/platform/logging/log-output';
import { createLogger } from '#server/platform/logging/logger';
import { readSettings } from '#server/platform/settings/settings';

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(): Promise<void> {
  // Views outlive a countdown, from which V8 concludes that all do. It would then make every tick's
  // in the old space, and each collection would take several times as long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Left to itself, V8 lets a steady heap grow by only a tenth, and stops for a full collection every few seconds.
  setFlagsFromString('--heap-growing-percent=40');
  // Little survives a tick, so waking helper threads to collect it costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  const settings = readSettings();
  const output = LogOutput.standard();
  const { LOG_LEVEL: level, ADMIN_TOKEN, JWT_SECRET, DB_PASS, DB_URL, REDIS_URL } = settings;
  const secrets = [ADMIN_TOKEN, JWT_SECRET, DB_URL, DB_PASS, REDIS_URL];
  const processId = (): string => matchMaker.processId;
  const server = await startServer(settings, {
    logger: createLogger({ level, output, secrets, processId }),
  });
  const { logger } = server;

  // One room's fault must not end everyone else's match.
  process.on('uncaughtException', (error) => {
    logger.error({ err: error }, 'An exception was not caught');
  });
  // Node would print these as plain text.
  process.removeAllListeners('warning').on('warning', (warning) => {
    logger.warn({ err: warning }, 'Node gave a warning');
  });
  async function stop(signal?: NodeJS.Signals): Promise<void> {
    logger.info({ signal }, 'The server is stopping');
    try {
      await server.stop();
      logger.info('The server stopped');
    } catch (error) {
      logger.error({ err: error }, 'The server did not stop cleanly');
      process.exitCode = 1;
    }
    await output.flush();
    process.exit();
  }
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => void stop(signal));
  void server.displaced.then((other) => {
    logger.error(`Another server took the database while it was out of reach: ${other}`);
    process.exitCode = 1;
    return stop();
  });

  const { local, network } = server.addresses;
  const lines = [
    `  Local:    ${local}`,
    ...network.map(({ url, adapter }) => `  Network:  ${url} (${adapter})`),
  ];
  const token = settings.ADMIN_TOKEN
    ? 'ADMIN_TOKEN'
    : `the token in ${adminTokenFile(settings.DATA_DIR)}`;
  lines.push(`  Admin:    ${server.adminAddress}, with ${token}`);
  output.write(`\nArcadeHub is running.\n\n${lines.join('\n')}\n\n`);
  logger.info({ node: process.version }, 'The server started');
}
