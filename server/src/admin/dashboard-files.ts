import express, { Router } from 'express';
import { builtPages } from '#server/platform/http/built-pages';

const BUILT_DASHBOARD = builtPages('admin');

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
