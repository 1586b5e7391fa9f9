import type { Refusal } from '#shared/kit/rules';
import type { Topic } from '#server/platform/sockets/topic';

/** Every room closes this player's sockets, and tells them why. */
export interface Eviction {
  playerId: string;
  reason: Refusal;
  /** Whether a seat is held for their return, as after a dropped connection, or given up. */
  seat: 'held' | 'lost';
  /** Only the sockets of this sign-in. */
  signIn?: string;
  /** When the cause is that they were renamed. */
  newName?: string;
}

export type Evictions = Topic<Eviction>;
