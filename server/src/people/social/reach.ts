import { Refused } from '#shared/protocol/errors';
import type { Queries } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import { bansAgainst } from '../bans/bans.ts';
import type { Ban } from '../bans/subject.ts';
import { readMember, type Member } from '../classes/class-rules.ts';
import { namedPlayer, signedInPlayer } from '../players/find-players.ts';
import type { Player } from '../players/player-entity.ts';
import { BlockEntity, contactsOf, FriendshipEntity } from './contacts.ts';

// Who may see or reach whom. Every route and message asks here.

/** What decides what a player may see, and who may reach them. */
export interface Viewer extends Identity, Member {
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
  /** The classes that it is for. With none, it is for all but pupils. */
  classes?: string[];
}

/** Refuses when the account is gone. */
export async function readViewer(queries: Queries, id: string, now: number): Promise<Viewer> {
  const { username } = await signedInPlayer(queries, id);
  const member = await readMember(queries, id);
  const { given: blocks, received: blockedBy } = await contactsOf(queries, BlockEntity, id);
  // Or a bot would take its owner past a block.
  if (member.ownerId)
    for (const other of (await contactsOf(queries, BlockEntity, member.ownerId)).received)
      blockedBy.add(other);
  const { given, received } = await contactsOf(queries, FriendshipEntity, id);
  const friends = new Set([...given].filter((other) => received.has(other)));
  const silence = (await bansAgainst(queries, [id], now)).find(({ kind }) => kind !== 'kick');
  return { ...member, username, blocks, blockedBy, friends, silence };
}

/** For a call that needs no token. */
export async function readCaller(queries: Queries, caller: Identity | undefined): Promise<Member> {
  return caller ? readMember(queries, caller.id) : { id: '', classes: [] };
}

/** Does what belongs to these classes, or to none, exist for them? */
export function maySee(member: Member, classes: readonly string[] = []): boolean {
  return classes.length === 0 ? !member.pupilOf : classes.some((id) => member.classes.includes(id));
}

/** A pupil exists only for their class and its teachers, and nobody else exists for a pupil. */
export function mayKnow(member: Member, other: Member): boolean {
  if (!member.pupilOf && !other.pupilOf) return true;
  return other.classes.some((id) => member.classes.includes(id));
}

/** The player with this name. One whom the caller may not know is refused like a name that nobody has. */
export async function knownPlayer(
  queries: Queries,
  caller: Identity | undefined,
  typed: string,
): Promise<Player> {
  const player = await namedPlayer(queries, typed);
  if (!mayKnow(await readCaller(queries, caller), await readMember(queries, player.id)))
    throw new Refused('player_not_found');
  return player;
}

/** After a change of class. A block stays, in case the two meet again. */
export async function dropUnknownFriends(queries: Queries, playerId: string): Promise<void> {
  const member = await readMember(queries, playerId);
  for (const row of await queries.findBy(FriendshipEntity, [{ playerId }, { otherId: playerId }])) {
    const other = await readMember(queries, row.playerId === playerId ? row.otherId : row.playerId);
    if (!mayKnow(member, other)) await queries.delete(FriendshipEntity, row);
  }
}

export function teaches(member: Member, classes: readonly string[] = []): boolean {
  return !member.pupilOf && classes.some((id) => member.classes.includes(id));
}

/** Each class has a lobby chat of its own, and its teachers are in that and not in the public one. */
export function sharesLobbyChat(member: Member, classes: readonly string[]): boolean {
  return classes.length === 0 ? member.classes.length === 0 : maySee(member, classes);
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

export function mayBePaired(viewer: Viewer, other: Viewer): boolean {
  return (
    viewer.pupilOf?.id === other.pupilOf?.id &&
    mayReach(viewer, other.id) &&
    mayHear(viewer, other.id)
  );
}

/** May they see, enter and watch a room or a tournament? If not, it does not exist for them. */
export function mayEnter(viewer: Viewer, { hostIds, classes }: Audience): boolean {
  if (teaches(viewer, classes)) return true;
  return maySee(viewer, classes) && hostIds.every((hostId) => mayReach(viewer, hostId));
}
