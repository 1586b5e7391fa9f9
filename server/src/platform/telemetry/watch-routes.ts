import { Router, type RequestHandler } from 'express';
import { figuresShape, healthShape } from '#shared/protocol/health';
import { route, type Route } from '../http/route.ts';
import type { HealthCheck } from './health.ts';
import type { Metrics } from './metrics.ts';

/** `GET /metrics`, for Prometheus. It needs no token, so it is for the admin port alone. */
export function scrapeHandler({ registry }: Metrics): RequestHandler {
  return Router().get('/metrics', async (_request, response) => {
    const text = await registry.metrics();
    response.set('Content-Type', registry.contentType).end(text);
  });
}

export function watchRoutes(metrics: Metrics, health: HealthCheck): Route[] {
  return [
    route({
      method: 'get',
      path: '/admin/metrics',
      summary: "This process's main figures",
      access: 'public',
      answer: figuresShape,
      handle: () => metrics.figures(),
    }),
    route({
      method: 'get',
      path: '/admin/health',
      summary: 'Whether this process should get traffic',
      access: 'public',
      answer: healthShape,
      statusOf: ({ status }) => (status === 'ok' ? 200 : 503),
      handle: () => health.report(),
    }),
  ];
}
