import type { DesktopBridge, DesktopLink } from '#shared/desktop/desktop-bridge';

type Answer<Call extends 'findServers' | 'hosting' | 'host'> = Awaited<
  ReturnType<DesktopBridge[Call]>
>;

/** What the page asks with `invoke`, and the answer to each. */
export interface Answers {
  'find-servers': Answer<'findServers'>;
  hosting: Answer<'hosting'>;
  host: Answer<'host'>;
  'stop-hosting': unknown;
  'open-dashboard': unknown;
  lock: unknown;
  'take-links': DesktopLink[];
}

/** What the page says with `send`. */
export type Order = 'save-settings' | 'set-playing' | 'toggle-full-screen' | 'exit';

/** What the main process tells the page. */
export type Notice = 'hosting-lost' | 'links-waiting';
