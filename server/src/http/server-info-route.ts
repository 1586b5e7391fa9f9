import { serverInfoShape } from '#shared/protocol/server-info';
import type { Settings } from '../settings.ts';
import { isLoopback, type Addresses } from './addresses.ts';
import { route, type Route } from './route.ts';

export function serverInfoRoute(settings: Settings, { network }: Addresses): Route {
  return route({
    method: 'get',
    path: '/api/server',
    summary: 'What this server allows, and where other devices reach it',
    access: 'public',
    answer: serverInfoShape,
    handle: ({ hostname }) => ({
      chat: settings.CHAT,
      signUp: settings.SIGN_UP,
      networkAddress: isLoopback(hostname) ? (network[0] ?? null) : null,
    }),
  });
}
