import * as z from 'zod';
import { serverInfoShape, type NetworkAddress } from '#shared/protocol/server-info';
import { publicOrigin } from '../settings/public-address.ts';
import type { Settings } from '../settings/settings.ts';
import { isLoopback, type Addresses } from './addresses.ts';
import { route, type Route } from './route.ts';

export const healthRoute = route('GET /health', {
  summary: 'Whether the process serves',
  access: 'public',
  answer: z.object({ status: z.literal('ok') }),
  handle: () => ({ status: 'ok' as const }),
});

/** With a `PUBLIC_ADDRESS`, this process's own addresses may be a container's, which nobody reaches. */
function networkOf(settings: Settings, { network }: Addresses): NetworkAddress[] {
  if (!settings.PUBLIC_ADDRESS) return network;
  const url = publicOrigin(settings);
  return url && !isLoopback(url.hostname) ? [{ url: url.origin, adapter: 'PUBLIC_ADDRESS' }] : [];
}

export function serverInfoRoute(settings: Settings, addresses: Addresses): Route {
  return route('GET /api/server', {
    summary: 'What this server allows, and where other devices reach it',
    access: 'public',
    answer: serverInfoShape,
    handle: ({ hostname }) => {
      const isHost = isLoopback(hostname);
      const network = isHost ? networkOf(settings, addresses) : [];
      return {
        chat: settings.CHAT,
        signUp: settings.SIGN_UP,
        networkAddress: network[0]?.url ?? null,
        networkAddresses: network,
        networkUnknown: isHost && network.length === 0 && !isLoopback(settings.HOST ?? ''),
      };
    },
  });
}
