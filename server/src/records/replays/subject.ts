import { replayShape } from '#shared/protocol/matches';
import { RawAnswer, route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Subject } from '#server/platform/subject';
import { findResult } from '../results/read-result.ts';
import { ReplaySender } from './replay-sender.ts';

export const replaysSubject = {
  routes({ database, settings }: Pick<Platform, 'database' | 'settings'>) {
    const sender = new ReplaySender(database, settings.DATA_DIR);
    return [
      route('GET /api/matches/:id/replay', {
        summary: "A finished match's record, from which it can be played again",
        access: 'public',
        answer: replayShape,
        async handle({ param, network }) {
          const result = await findResult(database, param('id'));
          return new RawAnswer((request, response) =>
            sender.send(result, network, request, response),
          );
        },
      }),
    ];
  },
} satisfies Subject;
