import { serverInfoShape } from '#shared/protocol/server-info';
import type { Shell } from '../shell.ts';
import { serverOf } from './server.ts';

/** Where other devices reach the server, which may not be where this page does. */
export function sharedOrigin(shell: Shell): { readonly current: string } {
  const origin = $state({ current: shell.serverUrl });
  serverOf(shell)
    .api.call('GET', '/api/server', serverInfoShape)
    .then(
      ({ networkAddress }) => (origin.current = networkAddress ?? origin.current),
      // The page's own address is then the best that is known.
      () => undefined,
    );
  return origin;
}
