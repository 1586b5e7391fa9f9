import { matchMaker } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import {
  ingestedShape,
  ingestRequestShape,
  injectRequestShape,
  type Ingested,
} from '#shared/protocol/genie';
import { listedRoomShape } from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import { route, type Route } from '#server/platform/http/route';
import { answerIn, callRoom } from '#server/platform/sockets/call-room';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { AuditLog } from './audit-log.ts';

const INGEST = '/admin/rpc/genie_ingest_state';
const INJECT = '/admin/rpc/genie_inject_event';

async function roomOf(matchId: string): Promise<string> {
  const rooms = await matchMaker.query({});
  const room = rooms.find(
    ({ metadata }) => listedRoomShape.safeParse(metadata).data?.matchId === matchId,
  );
  if (!room) throw new Refused('match_not_live');
  return room.roomId;
}

export function genieRoutes(audit: AuditLog): Route[] {
  return [
    route({
      method: 'post',
      path: INGEST,
      summary: "A match's public view, its latest events, and the events that can be injected",
      access: 'public',
      body: ingestRequestShape,
      answer: ingestedShape,
      handle({ body }) {
        const { matchId, secrets } = body;
        const look = async (): Promise<Ingested> =>
          answerIn(
            await callRoom<GameRoomCalls, 'ingest'>(await roomOf(matchId), 'ingest', [
              matchId,
              secrets,
            ]),
          );
        // An observer asks all the time, and sees no more than a spectator unless it asks for secrets.
        return secrets ? audit.record(INGEST, body, look) : look();
      },
    }),
    route({
      method: 'post',
      path: INJECT,
      summary: "Make one of the game's declared events happen in an unrated match",
      access: 'public',
      body: injectRequestShape,
      answer: doneShape,
      handle: ({ body }) =>
        audit.record(INJECT, body, async () => {
          const { matchId, event } = body;
          answerIn(
            await callRoom<GameRoomCalls, 'inject'>(await roomOf(matchId), 'inject', [
              matchId,
              event,
            ]),
          );
          return {};
        }),
    }),
  ];
}
