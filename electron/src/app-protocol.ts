import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { CustomScheme } from 'electron';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';
import { CONTENT_POLICY } from './content-policy.ts';

/**
 * A secure context, as the clipboard and gamepads need. Chromium stops mixed content on `https`
 * pages only, so this one still reaches a plain HTTP server on the local network.
 */
export const APP_SCHEME: CustomScheme = {
  scheme: 'app',
  privileges: { standard: true, secure: true, supportFetchAPI: true, corsEnabled: true },
};

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
  ['.wasm', 'application/wasm'],
]);

/** A screen's address may have a dot too, as in a player's name, but never in its first part. */
const FILE_ADDRESS = /^\/(assets\/|[^/]*\.)/;
/** With no separator or drive, and no leading dot, a name cannot lead out of its folder. */
const PLAIN_NAME = /^[^./\\:\0][^/\\:\0]*$/;

/** Node gives a custom scheme's URL no origin, so this goes by the text. */
export function isOwnAddress(address: string): boolean {
  return `${address}/`.startsWith(`${DESKTOP_ORIGIN}/`);
}

async function fileAt(folder: string, path: string): Promise<Response> {
  const names = path.slice(1).split('/').map(decodeURIComponent);
  if (!names.every((name) => PLAIN_NAME.test(name))) throw new Error(`${path} names no file`);
  const file = join(folder, ...names);
  return new Response(await readFile(file), {
    headers: {
      'Content-Type': TYPES.get(extname(file)) ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Serves the client's files, and its page at every screen's address. */
export async function serveClient(folder: string, { url, method }: Request): Promise<Response> {
  const notFound = (): Response => new Response(null, { status: 404 });
  if (method !== 'GET' || !isOwnAddress(url)) return notFound();
  const { pathname } = new URL(url);
  return fileAt(folder, FILE_ADDRESS.test(pathname) ? pathname : '/index.html').catch(notFound);
}
