import type { GameClient } from '#shared/bridge/game-client';
import type { ChatFeed } from '../../chat/chat-feed.ts';
import type { InputSender } from '../../play/input-sender.ts';
import type { MatchFeed } from '../../play/match-feed.ts';
import type { RoomWithMatch } from '../../play/match-state.ts';

/** For the views of a real-time and a turn-based match. Each lasts for one match. */
export interface ViewProps {
  gameId: string;
  client: GameClient;
  feed: MatchFeed;
  sender: InputSender;
  room: RoomWithMatch;
  content: unknown;
  username: string;
  chat?: ChatFeed;
}
