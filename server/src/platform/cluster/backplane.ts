import type { MatchMakerDriver, Presence } from '@colyseus/core';
import type { Register } from './register.ts';

/** What joins the processes, besides the database. All that it holds can be built again. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
  register: Register;
  status(): 'up' | 'down' | 'unused';
  close(): void;
}
