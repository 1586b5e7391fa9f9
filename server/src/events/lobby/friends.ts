import { matchMaker } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import type { PlayerPresence } from '#shared/protocol/friends';
import { listedRoomShape, type ListedRoom } from '#shared/protocol/rooms';
import { findPlayers, namedPlayer } from '#server/people/players/find-players';
import type { Database } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import { callRoom } from '#server/platform/sockets/call-room';
import type { Clock } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import { LOBBY_ROOM, type LobbyCalls } from './lobby-room.ts';

const INVITES_PER_SECOND = 1;
/** Enough to fill any room in one go. */
const INVITE_BURST = 5;

/** Presence and invites. The friends list itself is kept on the client. */
export class Friends {
  private readonly inviteLimiter: RateLimiter;

  constructor(
    private readonly parts: { database: Database; seatRegistry: SeatRegistry; clock: Clock },
  ) {
    this.inviteLimiter = new RateLimiter(parts.clock, INVITES_PER_SECOND, INVITE_BURST);
  }

  async presenceOf(usernames: readonly string[]): Promise<PlayerPresence[]> {
    const players = await this.parts.database.read((queries) => findPlayers(queries, usernames));
    const inLobby = await this.lobbiesOf(players.flatMap((player) => player?.id ?? []));
    return Promise.all(
      usernames.map(async (typed, index) => {
        const player = players[index];
        if (!player) return { username: typed, online: false, room: null };
        const listing = await this.parts.seatRegistry.roomOf(player.id);
        const { data: room } = listedRoomShape.safeParse(listing?.metadata);
        return {
          username: player.username,
          online: inLobby.has(player.id) || listing !== undefined,
          room: room
            ? { game: room.game, phase: room.phase, code: listing?.private ? null : room.code }
            : null,
        };
      }),
    );
  }

  async invite(from: Identity, username: string, room: ListedRoom): Promise<void> {
    if (!this.inviteLimiter.take(from.id))
      throw new Refused('too_fast', { limit: INVITES_PER_SECOND });
    const player = await this.parts.database.read((queries) => namedPlayer(queries, username));
    const lobbies = (await this.lobbiesOf([player.id])).get(player.id);
    if (!lobbies) throw new Refused('player_offline');
    for (const roomId of lobbies) {
      await callRoom<LobbyCalls>(roomId, 'invite', [player.id, { from: from.username, room }]);
    }
  }

  /** The ids of the lobby rooms that each player is connected to, for those who are. */
  private async lobbiesOf(playerIds: string[]): Promise<Map<string, string[]>> {
    const found = new Map<string, string[]>();
    const asked = (await matchMaker.query({ name: LOBBY_ROOM })).map(async ({ roomId }) => {
      const present = await callRoom<LobbyCalls, 'present'>(roomId, 'present', [playerIds]);
      for (const id of present) found.set(id, [...(found.get(id) ?? []), roomId]);
    });
    // Nobody is online in a process that does not answer.
    await Promise.allSettled(asked);
    return found;
  }
}
