import { Refused } from '#shared/protocol/errors';
import {
  ingestedShape,
  ingestRequestShape,
  injectRequestShape,
  type Ingested,
} from '#shared/protocol/genie';
import type { Route } from '#server/platform/http/route';
import { askRoom } from '#server/platform/sockets/call-room';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { adminRoute, type AuditLog } from './audit-log.ts';
import { gameRooms } from './room-controls.ts';

const INGEST = '/admin/rpc/genie_ingest_state';

async function roomOf(matchId: string): Promise<string> {
  const room = (await gameRooms()).find((one) => one.matchId === matchId);
  if (!room) throw new Refused('match_not_live');
  return room.roomId;
}

export function genieRoutes(audit: AuditLog): Route[] {
  return [
    adminRoute(`POST ${INGEST}`, {
      summary: "A match's public view, its latest events, and the events that can be injected",
      body: ingestRequestShape,
      answer: ingestedShape,
      async handle({ body }) {
        const look = async (): Promise<Ingested> =>
          askRoom<GameRoomCalls, 'ingest'>(await roomOf(body.matchId), 'ingest', [body]);
        // An observer asks all the time, and sees no more than a spectator unless it asks for secrets.
        return body.secrets ? audit.record(INGEST, body, look) : look();
      },
    }),
    audit.action('POST /admin/rpc/genie_inject_event', {
      summary: "Make one of the game's declared events happen in an unrated match",
      body: injectRequestShape,
      handle: async ({ body }) =>
        askRoom<GameRoomCalls, 'inject'>(await roomOf(body.matchId), 'inject', [body]),
    }),
  ];
}
