import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import {
  inviteRequestShape,
  presenceRequestShape,
  presenceShape,
  type PlayerPresence,
} from '#shared/protocol/friends';
import { pageShape } from '#shared/protocol/paging';
import { listedRoomShape, reservedShape, roomPageShape } from '#shared/protocol/rooms';
import { readMember } from '#server/people/classes/class-rules';
import { findPlayers } from '#server/people/players/find-players';
import {
  knownPlayer,
  mayEnter,
  mayHear,
  mayKnow,
  mayReach,
  maySeeRoomOf,
  type Viewer,
} from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Viewers } from '#server/people/social/viewers';
import { route, type Route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import { callRoom } from '#server/platform/sockets/call-room';
import type { Subject } from '#server/platform/subject';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { RoomDirectory } from '#server/play/directory/room-directory';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import { audienceOf } from '#server/play/rooms/room-listing';
import { LOBBY_ROOM, type LobbyCalls } from './lobby-room.ts';

const INVITES_PER_SECOND = 1;
/** Enough to fill any room in one go. */
const INVITE_BURST = 5;

interface Parts extends Pick<Platform, 'clock' | 'database' | 'reservations'> {
  lobby: IRoomCache;
  playerMessages: PlayerMessages;
  rooms: RoomDirectory;
  seatRegistry: SeatRegistry;
  speech: Speech;
  viewers: Viewers;
}

/** Those of these players who are in the lobby of a process that answers. */
export async function inLobby(playerIds: string[]): Promise<Set<string>> {
  const asked = (await matchMaker.query({ name: LOBBY_ROOM })).map(({ roomId }) =>
    callRoom<LobbyCalls, 'present'>(roomId, 'present', [playerIds]).catch(() => []),
  );
  return new Set((await Promise.all(asked)).flat());
}

async function presenceOf(
  { database, seatRegistry }: Parts,
  viewer: Viewer,
  usernames: string[],
): Promise<PlayerPresence[]> {
  const players = await database.read(async (queries) => {
    const known = [];
    for (const player of await findPlayers(queries, usernames))
      known.push(
        player && mayKnow(viewer, await readMember(queries, player.id)) ? player : undefined,
      );
    return known;
  });
  const present = await inLobby(players.flatMap((player) => player?.id ?? []));
  return Promise.all(
    usernames.map(async (typed, index) => {
      const { id, username = typed } = players[index] ?? {};
      if (!id || !mayReach(viewer, id)) return { username, online: false, room: null };
      const listing = await seatRegistry.roomOf(id);
      const { data: room } = listedRoomShape.safeParse(listing?.metadata);
      const online = present.has(id) || listing !== undefined;
      if (!listing || !room || !maySeeRoomOf(viewer, id)) return { username, online, room: null };
      const isOpen = !listing.private && mayEnter(viewer, audienceOf(listing));
      return {
        username,
        online,
        room: { game: room.game, phase: room.phase, code: isOpen ? room.code : null },
      };
    }),
  );
}

function routes(parts: Parts): Route[] {
  const { database, lobby, playerMessages, reservations, rooms, speech, viewers } = parts;
  const invites = new RateLimiter(parts.clock, INVITES_PER_SECOND, INVITE_BURST);
  return [
    route('POST /api/lobby', {
      summary: 'Enter the lobby',
      answer: reservedShape,
      handle: async ({ player }) => ({ reservation: await reservations.reserve(lobby, player) }),
    }),
    route('GET /api/rooms', {
      summary: 'The public rooms, oldest first, of which the lobby tells only some',
      query: pageShape,
      answer: roomPageShape,

      handle: ({ player, query }) =>
        callRoom<LobbyCalls, 'roomsFor'>(lobby.roomId, 'roomsFor', [player.id, query]),
    }),
    route('POST /api/presence', {
      summary: 'Who of these players is online, and what your friends are playing',
      readsOnly: true,
      body: presenceRequestShape,
      answer: presenceShape,
      handle: async ({ player, body }) => ({
        players: await presenceOf(parts, await viewers.read(player.id), body.usernames),
      }),
    }),
    route('POST /api/rooms/:code/invite', {
      summary: 'Invite a player who is in the lobby to a room',
      body: inviteRequestShape,
      async handle({ player, body, param }) {
        const room = await rooms.describe(player, param('code'));
        if (!invites.take(player.id)) throw new Refused('too_fast', { limit: INVITES_PER_SECOND });
        const viewer = await viewers.read(player.id);
        const { id, username } = await database.read((queries) =>
          knownPlayer(queries, player, body.username),
        );
        if (!mayReach(viewer, id) || !(await inLobby([id])).has(id))
          throw new Refused('player_offline');
        speech.say(viewer, 'invite', `${username}: ${room.name}`);
        // The room's name is its host's words, so nobody is invited to the room of someone whom they have blocked.
        const invited = await viewers.read(id);
        if (
          (await rooms.audienceOf(invited, room.code))?.hostIds.every((host) =>
            mayHear(invited, host),
          )
        )
          playerMessages.publish({
            playerId: id,
            type: 'invite',
            payload: { from: player.username, room },
          });
      },
    }),
  ];
}

export const lobbySubject = { routes } satisfies Subject;
