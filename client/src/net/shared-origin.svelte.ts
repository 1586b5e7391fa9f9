import { serverInfoShape } from '#shared/protocol/server-info';
import type { Shell } from '../shell.ts';
import { serverOf } from './server.ts';

/** Where other devices reach the server, which may not be where this page does. */
export function sharedOrigin(shell: Shell): { readonly current: string } {
  const { desktop, serverUrl } = shell;
  const hosted = desktop?.isHosted(serverUrl) ? desktop.hosting?.networkUrl : undefined;
  const origin = $state({ current: hosted ?? serverUrl });
  serverOf(shell)
    .api.call('GET', '/api/server', serverInfoShape)
    .then(
      ({ networkAddress }) => (origin.current = networkAddress ?? origin.current),
      // The address in use is then the best that is known.
      () => undefined,
    );
  return origin;
}
