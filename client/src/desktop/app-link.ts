/** The `arcadehub://` link to one of a server's addresses. */
export function appLink(origin: string, address: string): string {
  const { protocol, hostname, port, pathname } = new URL(address, origin);
  const secure = protocol === 'https:';
  // Always written out: with none, the app would take a server's usual port.
  const named = port || (secure ? '443' : '80');
  return `arcadehub://${hostname}:${named}${pathname}${secure ? '?tls=1' : ''}`;
}
