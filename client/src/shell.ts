import { createContext } from 'svelte';
import type { RoomConnection } from './net/room-connection.ts';
import type { Router } from './routing/router.svelte.ts';
import type { Session } from './session/session.svelte.ts';

/** What every screen shares. */
export interface Shell {
  readonly serverUrl: string;
  readonly router: Router;
  readonly session: Session;
  /** A room on its way from the screen that joined it to the room screen, which then owns it. */
  joinedRoom: RoomConnection | undefined;
}

export const [getShell, setShell] = createContext<Shell>();
