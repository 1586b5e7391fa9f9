// All that we use of what Colyseus marks as internal, which is why its version is pinned.
import { connectClientToRoom, type AuthContext, type Room } from '@colyseus/core';
import type { GuardedClient } from './guarded-client.ts';

/** Colyseus's transport always makes a client of its own class, so ours has to join by this. */
export function joinRoom(
  room: Room | undefined,
  client: GuardedClient,
  context: AuthContext,
  query: URLSearchParams,
): Promise<void> {
  const reconnectionToken = query.get('reconnectionToken') ?? undefined;
  // Else the join would wait for the client's old socket, which after a change of network never closes.
  if (reconnectionToken) room?.checkReconnectionToken(reconnectionToken);
  const skipHandshake = query.has('skipHandshake');
  return connectClientToRoom(room, client, context, { reconnectionToken, skipHandshake });
}

/** With anyone still in it, `disconnect` would keep the room until its unused reservations lapse. */
export function closeRoom(room: Room, closeCode?: number): void {
  for (const { sessionId } of [...room.clients]) room.kickClient(sessionId, closeCode);
  void room.disconnect();
}
