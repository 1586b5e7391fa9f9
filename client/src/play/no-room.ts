import type { RoomFacts } from '#shared/protocol/room-state';

/** What the game screen is told of a match with no room around it: practice, or a replay. */
export const NO_ROOM = {
  code: '',
  name: '',
  host: '',
  private: true,
  persistent: false,
  spectators: 0,
} satisfies Partial<RoomFacts>;
