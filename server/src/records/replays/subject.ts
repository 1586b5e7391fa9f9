import { replayShape } from '#shared/protocol/matches';
import { RawAnswer, route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Subject } from '#server/platform/subject';
import { findResultFor } from '../results/read-result.ts';
import { ReplaySender } from './replay-sender.ts';

export const replaysSubject = {
  routes({ database, settings }: Pick<Platform, 'database' | 'settings'>) {
    const sender = new ReplaySender(database, settings.DATA_DIR);
    return [
      route('GET /api/matches/:id/replay', {
        summary: "A finished match's record, from which it can be played again",
        access: 'optional',
        evenIfBanned: true,
        answer: replayShape,
        async handle({ param, player, network }) {
          const result = await findResultFor(database, player, param('id'));
          return new RawAnswer((request, response) =>
            sender.send(result, network, request, response),
          );
        },
      }),
    ];
  },
} satisfies Subject;
