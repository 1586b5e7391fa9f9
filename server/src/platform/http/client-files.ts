import { extname } from 'node:path';
import express, { Router } from 'express';
import precompressed from 'express-static-gzip';
import { builtPages } from './built-pages.ts';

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
