import type { Session, WebContents } from 'electron';
import { isOwnAddress } from './app-protocol.ts';

/** Gamepads need no permission. Chromium has had three names for reaching the local network. */
const PERMISSIONS = new Set([
  'clipboard-sanitized-write',
  'fullscreen',
  'local-network-access',
  'local-network',
  'loopback-network',
]);

/** No way to another site, window or webview. A download is no navigation, so it goes ahead. */
export function guardContents(contents: WebContents): void {
  const stayHome = (event: { url: string; preventDefault(): void }): void => {
    if (!isOwnAddress(event.url)) event.preventDefault();
  };
  contents.on('will-navigate', stayHome);
  contents.on('will-frame-navigate', stayHome);
  contents.on('will-redirect', stayHome);
  contents.on('will-attach-webview', (event) => {
    event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

export function guardSession(session: Session): void {
  const allows = (permission: string, address: string): boolean =>
    PERMISSIONS.has(permission) && isOwnAddress(address);
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) => {
    answer(allows(permission, requestingUrl));
  });
  session.setPermissionCheckHandler((_contents, permission, origin) => allows(permission, origin));
}
