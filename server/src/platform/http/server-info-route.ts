import { serverInfoShape } from '#shared/protocol/server-info';
import type { Settings } from '../settings/settings.ts';
import { isLoopback, type Addresses } from './addresses.ts';
import { publicOrigin } from './public-address.ts';
import { route, type Route } from './route.ts';

/** With a `PUBLIC_ADDRESS`, this process's own addresses may be a container's, which nobody reaches. */
function networkAddressOf(settings: Settings, { network }: Addresses): string | null {
  if (!settings.PUBLIC_ADDRESS) return network[0] ?? null;
  const url = publicOrigin(settings);
  return url && !isLoopback(url.hostname) ? url.origin : null;
}

export function serverInfoRoute(settings: Settings, addresses: Addresses): Route {
  return route({
    method: 'get',
    path: '/api/server',
    summary: 'What this server allows, and where other devices reach it',
    access: 'public',
    answer: serverInfoShape,
    handle: ({ hostname }) => ({
      chat: settings.CHAT,
      signUp: settings.SIGN_UP,
      networkAddress: isLoopback(hostname) ? networkAddressOf(settings, addresses) : null,
    }),
  });
}
