import { queueRequestShape, reservedShape } from '#shared/protocol/rooms';
import { knownPlayer } from '#server/people/social/reach';
import type { Database } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import type { QuickMatch } from './quick-match.ts';

export const queueSubject = {
  routes: ({ queue, database }: { queue: QuickMatch; database: Database }) => [
    route('POST /api/queue', {
      summary: 'Wait for a quick match',
      body: queueRequestShape,
      answer: reservedShape,
      async handle({ player, network, body: { loadout, partner, ...wish } }) {
        const friend =
          partner === undefined
            ? undefined
            : await database.read((queries) => knownPlayer(queries, player, partner));
        return {
          reservation: await queue.enter(
            { ...player, network, loadout, partnerId: friend?.id },
            wish,
          ),
        };
      },
    }),
  ],
} satisfies Subject;
