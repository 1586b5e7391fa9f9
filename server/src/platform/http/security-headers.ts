import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";
const PLAIN_HOST = /^[a-z\d.-]+(:\d+)?$/i;

/** Safari before 15.4 does not count a WebSocket to the page's own host as `'self'`. */
function ownSockets({ headers: { host = '' } }: IncomingMessage): string {
  return PLAIN_HOST.test(host) ? `ws://${host} wss://${host}` : '';
}

/** On any port, since a page from one process opens sockets to the others. */
function socketsAt(hostname: string | undefined): string[] {
  return hostname && PLAIN_HOST.test(hostname) ? [`ws://${hostname}:*`, `wss://${hostname}:*`] : [];
}

interface Options {
  tls: boolean;
  inlineStyles?: boolean;
  /** The host name in `PUBLIC_ADDRESS`. */
  socketHost?: string;
}

/** Nothing here asks for HTTPS unless we serve it: a class plays at a plain LAN address. */
export function securityHeaders({ tls, inlineStyles, socketHost }: Options): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        // For added games' covers, and the textures inside a model.
        imgSrc: [SELF, 'data:', 'blob:'],
        connectSrc: [SELF, ownSockets, ...socketsAt(socketHost)],
        styleSrc: inlineStyles ? [SELF, "'unsafe-inline'"] : [SELF],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    strictTransportSecurity: tls && { includeSubDomains: false },
    // Over plain HTTP a browser ignores these two, and complains of them.
    crossOriginOpenerPolicy: tls,
    originAgentCluster: tls,
  });
}
