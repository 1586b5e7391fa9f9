import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { errorCode } from '../files/error-code.ts';

function explain(error: unknown, port: number, host: string | undefined, prefix: string): string {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    return `${prefix}PORT ${port} is in use. Stop what uses it, or set another ${prefix}PORT.`;
  if (code === 'EACCES') return `${prefix}PORT ${port} needs more rights. Set one above 1023.`;
  return `${prefix}HOST ${JSON.stringify(host)} is not an address of this machine (${code}).`;
}

/** Starts listening and gives the port, or throws one line that names the setting at fault. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  settingPrefix = '',
): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause, port, host, settingPrefix), { cause });
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Keeps the requests that come while the server is starting, for the handler given later. */
export function holdRequests(server: Server): (handler: RequestListener) => void {
  const held: Parameters<RequestListener>[] = [];
  const hold: RequestListener = (...exchange) => void held.push(exchange);
  server.on('request', hold);
  return (handler) => {
    server.off('request', hold).on('request', handler);
    for (const exchange of held.splice(0)) handler(...exchange);
  };
}
