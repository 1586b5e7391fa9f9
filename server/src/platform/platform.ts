import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { localBackplane, type Backplane } from './cluster/backplane.ts';
import { Membership } from './cluster/membership.ts';
import type { Database, Tables } from './database/connection.ts';
import { databaseOptionsOf, lockDatabase, openDatabase } from './database/database.ts';
import type { Addresses } from './http/addresses.ts';
import { CallLimits } from './http/call-limits.ts';
import { takePorts } from './http/ports.ts';
import { countingExceptions } from './logging/logger.ts';
import type { Settings } from './settings/settings.ts';
import { startColyseus } from './sockets/colyseus.ts';
import { Reservations } from './sockets/reservations.ts';
import { ClientReports } from './telemetry/client-reports.ts';
import { HealthCheck } from './telemetry/health.ts';
import { Metrics } from './telemetry/metrics.ts';
import type { Clock } from './time/clock.ts';
import { Ticker } from './time/ticker.ts';

const ALIVE = 'arcadehub:alive:';

/** What every layer may be handed. A part declares its share with `Pick`. */
export interface Platform {
  addresses: Addresses;
  backplane: Backplane;
  clock: Clock;
  database: Database;
  health: HealthCheck;
  logger: Logger;
  membership: Membership;
  metrics: Metrics;
  reports: ClientReports;
  reservations: Reservations;
  settings: Settings;
  ticker: Ticker;
  limits: CallLimits;
  ports: Awaited<ReturnType<typeof takePorts>>;
  /** Resolves with the name of a server that has taken this one's database. */
  displaced: Promise<string>;
  closeRooms(): Promise<void>;
  close(): Promise<void>;
}

/** @param prepare fills the database before anything else reads it */
export async function openPlatform(
  settings: Settings,
  subjects: readonly Tables[],
  clock: Clock,
  rootLogger: Logger,
  prepare: (database: Database) => Promise<void>,
): Promise<Platform> {
  const metrics = new Metrics(clock);
  const logger = countingExceptions(rootLogger, metrics.exceptions);
  const logOf = (part: string): Logger => logger.child({ logger: part });
  const { REDIS_URL, PUBLIC_ADDRESS: publicAddress } = settings;
  const opened: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const undo of opened.toReversed()) await undo();
  }

  try {
    // The ports and the lock come first: a second start by mistake must not touch the running server's data.
    const ports = await takePorts(settings);
    opened.push(() => ports.close());
    const lock = await lockDatabase(settings, ports.open.number);
    opened.push(() => lock.release());
    const database = await openDatabase({
      ...databaseOptionsOf(settings, subjects),
      serving: true,
    });
    opened.push(() => database.close());
    await prepare(database);
    const backplane = REDIS_URL
      ? await (await import('./cluster/redis.ts')).openRedis(REDIS_URL, logOf('cluster'))
      : localBackplane();
    opened.push(
      () => backplane.close(),
      () => ports.close(),
      metrics.recent.start(),
    );

    const limits = new CallLimits(clock, settings);
    const forSockets = { clock, limits, metrics, backplane, publicAddress };
    const closeRooms = await startColyseus(ports.open.server, logOf('colyseus'), forSockets);
    const membership = new Membership(matchMaker.processId, {
      database,
      clock,
      logger: logOf('cluster'),
    });
    // Redis ends a subscription the moment that its process dies.
    await backplane.presence.subscribe(ALIVE + membership.id, () => undefined);
    await membership.join(REDIS_URL === undefined);
    await membership.lapseAllBut(
      (await backplane.presence.channels(`${ALIVE}*`)).map((name) => name.slice(ALIVE.length)),
    );
    const health = new HealthCheck({ database, backplane, membership, logger: logOf('health') });
    metrics.gauge('arcadehub_database_up', '1 when the database answers a query.', () =>
      health.databaseIsUp().then(Number),
    );
    return {
      ...forSockets,
      ...{ database, health, logger, membership, ports, settings, closeRooms, close },
      addresses: ports.open.addresses,
      displaced: lock.lost,
      reports: new ClientReports(clock, logOf('telemetry')),
      reservations: new Reservations(),
      ticker: new Ticker(clock, metrics),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
