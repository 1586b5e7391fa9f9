import type { App } from 'electron';
import type { DesktopLink } from '#shared/desktop/desktop-bridge';
import { DEFAULT_PORT } from './host.ts';

export const LINK_SCHEME = 'arcadehub';
const MAX_LINK_LENGTH = 512;
const MAX_QUEUED = 8;

const SERVER = String.raw`(?<host>[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::(?<port>[1-9]\d{0,4}))?`;
const CODE = String.raw`[a-z\d]{6}`;
const PLACE = String.raw`room/${CODE}|tournament/${CODE}(?:/enter|/projector)?|replay/[\w-]{1,64}`;
const LINK = new RegExp(
  String.raw`^${LINK_SCHEME}://(?:${SERVER}/)?(?<place>${PLACE})/?(?:\?(?<query>[\w=&.]*))?$`,
  'i',
);
/** A seat or not, a replay's moment, and HTTPS. */
const OPTION = /^(watch(=1?)?|t=\d{1,6}(\.\d+)?|tls=1)$/;

/**
 * Reads `arcadehub://host:port/room/CODE`, or `arcadehub://room/CODE` for the current server.
 * Any web page can send a link, so all that is not known is refused.
 */
export function parseLink(text: string): DesktopLink | undefined {
  const groups = text.length > MAX_LINK_LENGTH ? undefined : LINK.exec(text)?.groups;
  const { host, port, place, query = '' } = groups ?? {};
  const options = query.split('&').filter(Boolean);
  if (!place || !options.every((option) => OPTION.test(option))) return undefined;

  const search = options.filter((option) => option !== 'tls=1').join('&');
  const path = `/${place.replace(/^\w+/, (screen) => screen.toLowerCase())}${search && `?${search}`}`;
  if (!host) return { server: null, path };
  const server = options.includes('tls=1')
    ? `https://${host}:${port ?? ''}`
    : `http://${host}:${port ?? DEFAULT_PORT}`;
  return URL.canParse(server) ? { server: new URL(server).origin, path } : undefined;
}

/** Keeps links until the page takes them. */
export class LinkInbox {
  private waiting: DesktopLink[] = [];
  private knock: (() => void) | undefined;

  /** Must be made before the app is ready: macOS sends the link that launched it that early. */
  constructor(app: App, argv: string[]) {
    this.receive(argv);
    app.on('second-instance', (_event, theirs) => {
      this.receive(theirs);
    });
    app.on('open-url', (event, url) => {
      event.preventDefault();
      this.receive([url]);
    });
  }

  /** Hears each time that the app is called on, with a link or without. */
  onKnock(listener: () => void): void {
    this.knock = listener;
  }

  take(): DesktopLink[] {
    return this.waiting.splice(0);
  }

  private receive(texts: string[]): void {
    const links = texts.flatMap((text) => parseLink(text) ?? []);
    this.waiting = [...this.waiting, ...links].slice(-MAX_QUEUED);
    this.knock?.();
  }
}
