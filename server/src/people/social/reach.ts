import type { Queries } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import { bansAgainst } from '../bans/bans.ts';
import type { Ban } from '../bans/subject.ts';
import { signedInPlayer } from '../players/find-players.ts';
import { BlockEntity, contactsOf, FriendshipEntity } from './contacts.ts';

// Who may see or reach whom. Every route and message asks here.

/** What decides what a player may see, and who may reach them. */
export interface Viewer extends Identity {
  /** The ids of those whom they have blocked, and of those who have blocked them. */
  blocks: ReadonlySet<string>;
  blockedBy: ReadonlySet<string>;
  friends: ReadonlySet<string>;
  /** A ban or a mute that was in force when this was read. */
  silence: Ban | undefined;
}

/** Whose a room or a tournament is. Plain JSON. */
export interface Audience {
  hostIds: string[];
}

/** Refuses when the account is gone. */
export async function readViewer(queries: Queries, id: string, now: number): Promise<Viewer> {
  const { username } = await signedInPlayer(queries, id);
  const { given: blocks, received: blockedBy } = await contactsOf(queries, BlockEntity, id);
  const { given, received } = await contactsOf(queries, FriendshipEntity, id);
  const friends = new Set([...given].filter((other) => received.has(other)));
  const silence = (await bansAgainst(queries, [id], now)).find(({ kind }) => kind !== 'kick');
  return { id, username, blocks, blockedBy, friends, silence };
}

/** May they invite that player, ask to be their friend, and see that they are online? */
export function mayReach(viewer: Viewer, playerId: string): boolean {
  return !viewer.blockedBy.has(playerId);
}

export function maySeeRoomOf(viewer: Viewer, playerId: string): boolean {
  return viewer.id === playerId || viewer.friends.has(playerId);
}

export function mayHear(viewer: Viewer, speakerId: string): boolean {
  return !viewer.blocks.has(speakerId);
}

export function mayBePaired(viewer: Viewer, playerId: string): boolean {
  return mayReach(viewer, playerId) && mayHear(viewer, playerId);
}

/** May they see, enter and watch a room or a tournament? If not, it does not exist for them. */
export function mayEnter(viewer: Viewer, { hostIds }: Audience): boolean {
  return hostIds.every((hostId) => mayReach(viewer, hostId));
}
