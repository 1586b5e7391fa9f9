import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { matchMaker } from '@colyseus/core';
import * as z from 'zod';
import { keptAdminToken } from '#server/admin/admin-keys';
import { startServer } from '#server/main';
import { parseSettings, type Settings } from '#server/platform/settings/settings';
import { LogOutput } from '#server/platform/logging/log-output';
import { createLogger } from '#server/platform/logging/logger';
import { parentLink, type ParentLink } from './parent-link.ts';

/** A parent can hear of an exit before a message sent just ahead of it, so it gets time to ask. */
const LINGER_MS = 2000;

/** Windows says EACCES of a port that another program has reserved. */
const IN_USE = process.platform === 'win32' ? ['EADDRINUSE', 'EACCES'] : ['EADDRINUSE'];
const portInUseShape = z.object({ cause: z.object({ code: z.enum(IN_USE) }) });

/** From the arguments alone: the user's own `DB_URL` and the like are meant for something else. */
function readSettings(): Settings {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { data: text, port: text, host: text, chat: text } });
  if (!values.data) throw new Error('--data must name the folder for the database and the log.');
  return parseSettings({
    DATA_DIR: values.data,
    PORT: values.port,
    HOST: values.host,
    CHAT: values.chat,
    ADMIN_PORT: '0',
  });
}

/** Keeps the log of this run and of the one before. */
function openLog(folder: string): LogOutput {
  const file = join(folder, 'server.log');
  mkdirSync(folder, { recursive: true });
  if (existsSync(file)) renameSync(file, join(folder, 'server.previous.log'));
  return new LogOutput(createWriteStream(file), false);
}

async function serve(parent: ParentLink): Promise<void> {
  const settings = readSettings();
  const output = openLog(settings.DATA_DIR);
  const adminToken = keptAdminToken(settings.DATA_DIR);
  const logger = createLogger({
    level: settings.LOG_LEVEL,
    output,
    secrets: [adminToken],
    processId: () => matchMaker.processId,
  });
  try {
    const server = await startServer(settings, { logger, hostTeaches: true });
    // One room's fault must not end everyone else's match.
    process.on('uncaughtException', (error) => {
      server.logger.error({ err: error }, 'An exception was not caught');
    });
    server.logger.info({ node: process.version }, 'The server started');
    const { local: url, network } = server.addresses;
    parent.report({ type: 'started', url, network, adminUrl: server.adminAddress, adminToken });
    await parent.stopAsked;
    await server.stop();
    server.logger.info('The server stopped');
  } catch (error) {
    logger.error({ err: error }, 'The server failed');
    throw error;
  } finally {
    await output.flush();
  }
}

const parent = parentLink(process);
serve(parent).then(
  () => process.exit(0),
  (error: unknown) => {
    const problem = error instanceof Error ? error.message : String(error);
    console.error(problem);
    parent.report({ type: 'failed', portInUse: portInUseShape.safeParse(error).success, problem });
    const exit = (): never => process.exit(1);
    setTimeout(exit, LINGER_MS);
    void parent.stopAsked.then(exit);
  },
);
