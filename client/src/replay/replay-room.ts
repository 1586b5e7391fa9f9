import type { Replay } from '#shared/protocol/matches';
import type { RoomFacts } from '#shared/protocol/room-state';
import { NO_ROOM } from '../play/no-room.ts';

/** The room that the game screen is told of, as it was when the match began. */
export function roomOf({ id, config, seedHash, result }: Replay): RoomFacts {
  return {
    phase: 'playing',
    ...NO_ROOM,
    maxPlayers: config.seats,
    timeLimit: config.timeLimit,
    settings: JSON.stringify(config.settings),
    rated: result.rated,
    package: result.package,
    countdown: 0,
    matchId: id,
    tick: 0,
    seedHash,
    seats: result.players.map(({ username, bot, team, eloBefore }) => ({
      username,
      team,
      ready: true,
      ack: 0,
      connected: true,
      bot: bot !== null,
      botLevel: bot ?? undefined,
      elo: eloBefore ?? 0,
    })),
  };
}
