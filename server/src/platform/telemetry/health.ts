import pTimeout from 'p-timeout';
import type { Health } from '#shared/protocol/health';
import type { Backplane } from '../cluster/backplane.ts';
import type { Membership } from '../cluster/membership.ts';
import type { Database } from '../database/connection.ts';
import { SecretEntity } from '../database/secrets.ts';
import { SECOND } from '../time/clock.ts';
import type { Logger } from 'pino';

/** Well inside a scrape's timeout, so that a silent database does not look like a dead process. */
const PROBE_TIMEOUT_MS = 2 * SECOND;

interface Parts {
  backplane: Pick<Backplane, 'status'>;
  database: Database;
  logger: Logger;
  membership: Pick<Membership, 'draining' | 'fault'>;
}

/** Whether this process should get traffic. */
export class HealthCheck {
  private probing: Promise<boolean> | undefined;
  private wasUp = true;

  constructor(private readonly parts: Parts) {}

  async report(): Promise<Health> {
    const up = await this.databaseIsUp();
    const { draining } = this.parts.membership;
    const redis = this.parts.backplane.status();
    const status = up && redis !== 'down' && !draining ? 'ok' : 'failing';
    return { status, database: up ? 'up' : 'down', redis, draining };
  }

  /** It must take writes too, which on a full disk it does not. Those who ask together share one query. */
  databaseIsUp(): Promise<boolean> {
    return (this.probing ??= this.probe()
      .then(
        () => this.note(true) && this.parts.membership.fault === undefined,
        (error: unknown) => this.note(false, error),
      )
      .finally(() => (this.probing = undefined)));
  }

  private probe(): Promise<unknown> {
    const answer = this.parts.database.read((queries) => queries.exists(SecretEntity));
    return pTimeout(answer, { milliseconds: PROBE_TIMEOUT_MS });
  }

  private note(up: boolean, error?: unknown): boolean {
    if (up && !this.wasUp) this.parts.logger.info('The database answers again');
    if (!up && this.wasUp) this.parts.logger.warn({ err: error }, 'The database does not answer');
    return (this.wasUp = up);
  }
}
