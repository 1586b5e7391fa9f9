import { adminTokenFile } from '../admin/admin-token.ts';
import { readEnvFile } from '../env-file.ts';
import { startServer } from '../main.ts';
import { parseSettings } from '../settings.ts';
import { createLogger } from '../telemetry/logger.ts';

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(): Promise<void> {
  const settings = parseSettings({ ...readEnvFile('.env'), ...process.env });
  const logger = createLogger(settings.LOG_LEVEL);
  const server = await startServer(settings, { logger });

  // One room's fault must not end everyone else's match.
  process.on('uncaughtException', (error) => {
    logger.error({ err: error }, 'An exception was not caught');
  });
  const stop = (): void => void server.stop().finally(() => process.exit());
  process.on('SIGINT', stop).on('SIGTERM', stop);

  const { local, network } = server.addresses;
  const lines = [`  Local:    ${local}`, ...network.map((address) => `  Network:  ${address}`)];
  const token = settings.ADMIN_TOKEN
    ? 'ADMIN_TOKEN'
    : `the token in ${adminTokenFile(settings.DATA_DIR)}`;
  lines.push(`  Admin:    ${server.adminAddress}, with ${token}`);
  console.log(`\nArcadeHub is running.\n\n${lines.join('\n')}\n`);
}
