import type { Refusal } from '../kit/rules.ts';
import type { ChatMode } from '../protocol/chat.ts';
import type { NetworkAddress } from '../protocol/server-info.ts';

/** Where the desktop app serves its bundled client from. Every server allows this origin. */
export const DESKTOP_ORIGIN = 'app://arcadehub';

/** A server that answered on the local network. */
export interface FoundServer {
  name: string;
  /** An origin, such as `http://192.168.1.20:5050`. */
  url: string;
}

/** The server that runs inside the app. */
export interface Hosting {
  /** For this machine. */
  url: string;
  /** For the others on the network, the likeliest first; empty when there is no network. */
  network: NetworkAddress[];
  chat: ChatMode;
}

/** What an `arcadehub://` link leads to. */
export interface DesktopLink {
  /** An origin; null for the server that the player is using. */
  server: string | null;
  /** One of the client's addresses, such as `/room/ABCDEF`. */
  path: string;
}

/** All that the page can ask of the desktop app. The preload puts it at `window.arcadehubDesktop`. */
export interface DesktopBridge {
  /** The client's settings as JSON text, as the file had them when the page loaded. */
  readonly settings: string | undefined;
  saveSettings(text: string): void;
  /** Listens for a moment. */
  findServers(): Promise<FoundServer[]>;
  hosting(): Promise<Hosting | null>;
  /** Refuses with `port_in_use {port}` or `host_failed {problem}`. */
  host(wanted: {
    chat: ChatMode;
    port?: number;
  }): Promise<{ hosting: Hosting } | { refusal: Refusal }>;
  stopHosting(): Promise<void>;
  /** Opens the hosted server's dashboard, already signed in. */
  openDashboard(section?: 'games'): Promise<void>;
  /** Call before running a server's code. From then until the page loads again, the app does nothing that it asks, but for keeping a hidden match going. */
  lock(): Promise<void>;
  /** Hears that the hosted server has ended unasked. */
  onHostingLost(listener: () => void): void;
  /** Hears each link, those that came before the page was ready too. */
  onLink(listener: (link: DesktopLink) => void): void;
  /** During a match the page is not throttled in the background. */
  setPlaying(playing: boolean): void;
  toggleFullScreen(): void;
  exit(): void;
}
