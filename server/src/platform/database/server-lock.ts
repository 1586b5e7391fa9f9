import { SECOND } from '../time/clock.ts';

/** A server that was killed a moment ago may not have let go yet. */
export const LOCK_TIMEOUT_MS = 2 * SECOND;

/** Keeps out a server that could not work with this one. It ends with the process, however that ends. */
export interface ServerLock {
  /** Resolves, with the other's name, if a server got in while the database was out of reach. */
  lost: Promise<string>;
  release(): Promise<void>;
}

export class ServerRunning extends Error {
  override name = 'ServerRunning';

  constructor(
    readonly holder: string,
    cure: string,
  ) {
    super(`another ArcadeHub server is using it: ${holder}. Stop that one, or ${cure}.`);
  }
}
