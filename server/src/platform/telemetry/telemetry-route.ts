import { doneShape } from '#shared/protocol/server-info';
import { telemetryReportShape } from '#shared/protocol/telemetry';
import { route, type Route } from '../http/route.ts';
import type { ClientReports } from './client-reports.ts';

export function telemetryRoute(reports: ClientReports): Route {
  return route({
    method: 'post',
    path: '/api/telemetry',
    summary: 'Report a frame rate and client errors, with no name attached',
    access: 'public',
    body: telemetryReportShape,
    answer: doneShape,
    handle({ body, requestId }) {
      reports.add(body, requestId);
      return {};
    },
  });
}
