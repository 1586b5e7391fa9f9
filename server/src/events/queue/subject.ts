import { queueRequestShape, reservedShape } from '#shared/protocol/rooms';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import type { QuickMatch } from './quick-match.ts';

export const queueSubject = {
  routes: ({ queue }: { queue: QuickMatch }) => [
    route('POST /api/queue', {
      summary: 'Wait for a quick match',
      body: queueRequestShape,
      answer: reservedShape,
      handle: async ({ player, network, body: { game, loadout } }) => ({
        reservation: await queue.enter({ ...player, network, loadout }, game),
      }),
    }),
  ],
} satisfies Subject;
