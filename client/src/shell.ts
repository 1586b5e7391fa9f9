import { createContext } from 'svelte';
import type { ClassRules } from '#shared/protocol/classes';
import type { TournamentFormat } from '#shared/protocol/tournaments';
import type { Sounds } from './audio/sounds.ts';
import type { Desktop } from './desktop/desktop.svelte.ts';
import type { Contacts } from './friends/contacts.svelte.ts';
import type { Devices } from './input/devices.svelte.ts';
import type { Loadouts } from './loadouts/loadouts.svelte.ts';
import type { LobbyConnection } from './lobby/lobby-connection.ts';
import type { Listeners } from './net/listeners.ts';
import type { RoomConnection } from './net/room-connection.ts';
import type { Notice } from './net/socket.ts';
import type { RouteTo } from './routing/route.ts';
import type { Router } from './routing/router.svelte.ts';
import type { Session } from './session/session.svelte.ts';
import type { Settings } from './settings/settings.svelte.ts';

/** A room that one of a game's own pages has opened, and that leads back to it. */
export interface PageMatch {
  code: string;
  from: RouteTo<'gamePage'>;
  /** The page's choice, in place of the player's. */
  loadout: unknown;
}

/** What every screen shares. */
export interface Shell {
  /** Undefined in a browser. */
  readonly desktop: Desktop | undefined;
  /**
   * Empty while the desktop app has no server. When it changes, so do the session and the loadouts,
   * and every screen that uses a server starts again.
   */
  readonly serverUrl: string;
  readonly router: Router;
  readonly session: Session;
  readonly settings: Settings;
  readonly sounds: Sounds;
  /** They change with the account. */
  readonly loadouts: Loadouts;

  /** These two are there from shortly after sign-in until sign-out. */
  contacts: Contacts | undefined;
  lobby: LobbyConnection | undefined;
  /** For a pupil, once the lobby has said so. */
  ownClass: ClassRules | undefined;
  readonly notices: Listeners<Notice>;
  readonly devices: Devices;
  /** A room on its way from the screen that joined it to the room screen, which then owns it. */
  joinedRoom: RoomConnection | undefined;
  /** The last room that a tournament took this player to. */
  summonedTo: { room: string; format: TournamentFormat } | undefined;
  /** The last match that a game's page has started. */
  pageMatch: PageMatch | undefined;
}

export const [getShell, setShell] = createContext<Shell>();
