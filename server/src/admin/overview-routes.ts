import { adminServerShape, clientReportsShape } from '#shared/protocol/admin';
import type { InstalledGame } from '#server/records/games/catalog';
import type { Addresses } from '#server/platform/http/addresses';
import { publicOrigin } from '#server/platform/http/public-address';
import { route, type Route } from '#server/platform/http/route';
import type { Settings } from '#server/platform/settings/settings';
import type { ClientReports } from '#server/platform/telemetry/client-reports';

export interface OverviewParts {
  games: readonly InstalledGame[];
  addresses: Addresses;
  reports: ClientReports;
  settings: Settings;
}

/** A server that listens on every interface is at whatever name the admin reached it by. */
function publicUrlFor(hostname: string, { local }: Addresses, { HOST }: Settings): string {
  const url = new URL(local);
  if (url.hostname === 'localhost' && HOST !== 'localhost') url.hostname = hostname;
  return url.origin;
}

/** What the dashboard reads about the server itself. */
export function overviewRoutes({ games, addresses, reports, settings }: OverviewParts): Route[] {
  return [
    route({
      method: 'get',
      path: '/admin/server',
      summary: 'Where players reach the arcade, and its games',
      access: 'public',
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
    route({
      method: 'get',
      path: '/admin/telemetry',
      summary: 'The latest reports from players who turned telemetry on',
      access: 'public',
      answer: clientReportsShape,
      handle: () => ({
        reports: reports.recent().map((one) => ({ ...one, at: new Date(one.at).toISOString() })),
      }),
    }),
  ];
}
