import { queueRequestShape, reservedShape } from '#shared/protocol/rooms';
import { route, type Route } from '#server/platform/http/route';
import type { QuickMatch } from './quick-match.ts';

export function queueRoutes(quickMatch: QuickMatch): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/queue',
      summary: 'Wait for a quick match',
      access: 'player',
      body: queueRequestShape,
      answer: reservedShape,
      handle: async ({ player, network, body }) => ({
        reservation: await quickMatch.enter(
          { ...player, network, loadout: body.loadout },
          body.game,
        ),
      }),
    }),
  ];
}
