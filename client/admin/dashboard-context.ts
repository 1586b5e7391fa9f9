import { createContext } from 'svelte';
import type { AdminServer } from '#shared/protocol/admin';
import type { AdminSession } from './admin-session.svelte.ts';
import type { Polled } from './polled.svelte.ts';

/** What every section shares. */
export interface DashboardContext {
  readonly session: AdminSession;
  readonly server: Polled<AdminServer>;
  /** Confirms what was done, on the screen and to a screen reader. */
  readonly say: (text: string) => void;
}

export const [getDashboard, setDashboard] = createContext<DashboardContext>();
