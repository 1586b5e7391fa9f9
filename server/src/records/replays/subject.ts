import { replayShape } from '#shared/protocol/matches';
import type { Database } from '#server/platform/database/connection';
import { RawAnswer, route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { findResult } from '../results/read-result.ts';
import { ReplaySender } from './replay-sender.ts';

export const replaysSubject = {
  routes(database: Database, dataDir: string) {
    const sender = new ReplaySender(database, dataDir);
    return [
      route({
        method: 'get',
        path: '/api/matches/:id/replay',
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
