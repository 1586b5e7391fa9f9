import { adminServerShape, clientReportsShape } from '#shared/protocol/admin';
import { figuresShape, healthShape } from '#shared/protocol/health';
import type { Addresses } from '#server/platform/http/addresses';
import type { Route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import { publicOrigin } from '#server/platform/settings/public-address';
import type { Settings } from '#server/platform/settings/settings';
import { isoOf } from '#server/platform/time/clock';
import type { InstalledGame } from '#server/records/games/catalog';
import { adminRoute } from './audit-log.ts';

export interface OverviewParts extends Pick<
  Platform,
  'addresses' | 'health' | 'metrics' | 'reports' | 'settings'
> {
  games: readonly InstalledGame[];
}

/** A server that listens on every interface is at whatever name the admin reached it by. */
function publicUrlFor(hostname: string, { local }: Addresses, { HOST }: Settings): string {
  const url = new URL(local);
  if (url.hostname === 'localhost' && HOST !== 'localhost') url.hostname = hostname;
  return url.origin;
}

/** What the dashboard reads about the server itself. */
export function overviewRoutes(parts: OverviewParts): Route[] {
  const { games, addresses, health, metrics, reports, settings } = parts;
  return [
    adminRoute('GET /admin/metrics', {
      summary: "This process's main figures",
      answer: figuresShape,
      handle: () => metrics.figures(),
    }),
    adminRoute('GET /admin/health', {
      summary: 'Whether this process should get traffic',
      answer: healthShape,
      statusOf: ({ status }) => (status === 'ok' ? 200 : 503),
      handle: () => health.report(),
    }),
    adminRoute('GET /admin/server', {
      summary: 'Where players reach the arcade, and its games',
      answer: adminServerShape,
      handle: ({ hostname }) => ({
        publicUrl: publicOrigin(settings)?.origin ?? publicUrlFor(hostname, addresses, settings),
        games: games.map(({ manifest, handler }) => ({
          id: manifest.id,
          title: manifest.metadata.title,
          takesContent: handler.library !== undefined,
        })),
      }),
    }),
    adminRoute('GET /admin/telemetry', {
      summary: 'The latest reports from players who turned telemetry on',
      answer: clientReportsShape,
      handle: () => ({ reports: reports.recent().map((one) => ({ ...one, at: isoOf(one.at) })) }),
    }),
  ];
}
