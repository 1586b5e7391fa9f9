import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';

const BUILT_DASHBOARD = fileURLToPath(
  new URL(
    import.meta.url.endsWith('.ts') ? '../../../dist/admin/' : '../../../admin/',
    import.meta.url,
  ),
);

/** The dashboard's page is also the sign-in page, so it needs no token. It holds no data. */
export function dashboardFiles(): Router {
  return Router()
    .get('/', (_request, response) => {
      response.redirect('/admin');
    })
    .get('/admin', (_request, response) => {
      response.sendFile('index.html', { root: BUILT_DASHBOARD });
    })
    .use('/sign-in-assets', express.static(BUILT_DASHBOARD, { index: false, fallthrough: false }));
}
