import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import type { Logger } from '../telemetry/logger.ts';
import { LocalRegister, type Register } from './register.ts';

/** What joins the processes, besides the database. All that it holds can be built again. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
  register: Register;
  status(): 'up' | 'down' | 'unused';
  close(): void;
}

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
