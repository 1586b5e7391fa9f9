import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';
import precompressed from 'express-static-gzip';

/** A built server lies beside the pages. One that runs from its sources takes the last build's. */
const BUILD = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../dist/' : '../../../../',
  import.meta.url,
);

/** @returns the folder's path, with its closing separator */
export function builtPages(name: 'client' | 'admin'): string {
  return fileURLToPath(new URL(`${name}/`, BUILD));
}

const BUILT_CLIENT = builtPages('client');

/** Addresses that are never a screen of the client. */
const NOT_A_SCREEN = /^\/(api|assets|admin|matchmake|metrics)(\/|$)/i;

/** Serves the built client, and its page at every screen's address. */
export function clientFiles(): Router {
  const router = Router();
  // The assets have their content's hash in their names.
  router.use(
    '/assets',
    precompressed(`${BUILT_CLIENT}assets`, {
      index: false,
      serveStatic: { immutable: true, maxAge: '1y' },
    }),
  );
  router.use(express.static(BUILT_CLIENT));
  router.get('/{*screen}', (request, response, next) => {
    const wantsFile = extname(request.path) !== '' && !request.get('Accept')?.includes('text/html');
    if (NOT_A_SCREEN.test(request.path) || wantsFile) next();
    else response.sendFile('index.html', { root: BUILT_CLIENT });
  });
  return router;
}
