import { LocalDriver, LocalPresence } from '@colyseus/core';
import type { Logger } from '../telemetry/logger.ts';
import type { Backplane } from './backplane.ts';
import { LocalRegister } from './register.ts';

/** Redis when there is a URL, and otherwise this process's memory. */
export async function openBackplane(url: string | undefined, logger: Logger): Promise<Backplane> {
  if (url !== undefined) return (await import('./redis.ts')).openRedis(url, logger);
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    register: new LocalRegister(),
    status: () => 'unused',
    close: presence.shutdown.bind(presence),
  };
}
