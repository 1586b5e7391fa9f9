import type { Client, IRoomCache } from '@colyseus/core';
import { LIMITS } from '#shared/protocol/limits';
import type { LobbyEntry } from '#shared/protocol/messages';
import { listedRoomShape, type ListedRoom } from '#shared/protocol/rooms';
import { mayEnter, type Audience, type Viewer } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import type { Send } from '#server/play/chat/chat-log';
import { audienceOf, isEmptyRoom } from '#server/play/rooms/room-listing';

type Listed = { entry: LobbyEntry; audience: Audience };

/** Rooms compete for a place on the list with those of their kind. A class's are few, and always on it. */
function kindOf({ entry, audience }: Listed): string | undefined {
  if (audience.classes?.length) return undefined;
  const { players, maxPlayers, phase, party } = entry.metadata;
  return players < maxPlayers && (party ?? ['waiting', 'finished'].includes(phase))
    ? 'join'
    : 'watch';
}

/** The public rooms. Each client hears of a bounded number, and only of those that it may enter. */
export class RoomList {
  private readonly rooms = new Map<string, Listed>();
  private readonly shown = new Map<string, Listed>();

  constructor(
    private readonly send: Send,
    private readonly viewers: Viewers,
  ) {}

  shownTo(viewer: Viewer): LobbyEntry[] {
    return [...this.shown.values()].flatMap(({ entry, audience }) =>
      mayEnter(viewer, audience) ? entry : [],
    );
  }

  openTo(viewer: Viewer): ListedRoom[] {
    return [...this.rooms.values()].flatMap(({ entry, audience }) =>
      mayEnter(viewer, audience) ? entry.metadata : [],
    );
  }

  /** With no listing, the room is gone or private. */
  update(roomId: string, listing?: IRoomCache | null): void {
    const { data: metadata } = listedRoomShape.safeParse(listing?.metadata);
    const after =
      listing && metadata && !isEmptyRoom(listing)
        ? { entry: { roomId, metadata }, audience: audienceOf(listing) }
        : undefined;
    if (JSON.stringify(this.rooms.get(roomId)) === JSON.stringify(after)) return;
    if (after) this.rooms.set(roomId, after);
    else this.rooms.delete(roomId);

    const before = this.shown.get(roomId);
    const keepsPlace = before && after && kindOf(before) === kindOf(after);
    this.show(roomId, after && (keepsPlace || this.hasPlaceFor(after)) ? after : undefined);
    if (!before || keepsPlace) return;
    for (const [id, room] of this.rooms) {
      if (this.shown.has(id) || kindOf(room) !== kindOf(before)) continue;
      this.show(id, room);
      return;
    }
  }

  private hasPlaceFor(room: Listed): boolean {
    const kind = kindOf(room);
    return (
      !kind ||
      [...this.shown.values()].filter((one) => kindOf(one) === kind).length < LIMITS.listedRooms
    );
  }

  private show(roomId: string, after: Listed | undefined): void {
    const before = this.shown.get(roomId);
    const sees = (client: Client, room?: Listed): boolean =>
      room !== undefined && mayEnter(this.viewers.of(client), room.audience);
    if (after) this.shown.set(roomId, after);
    else this.shown.delete(roomId);
    if (after) this.send('+', [roomId, after.entry], (client) => sees(client, after));
    if (before) this.send('-', roomId, (client) => sees(client, before) && !sees(client, after));
  }

  replaceAll(running: IRoomCache[]): void {
    const open = new Map(
      running.flatMap((room) =>
        room.private || room.unlisted ? [] : [[room.roomId, room] as const],
      ),
    );
    for (const roomId of new Set([...open.keys(), ...this.rooms.keys()]))
      this.update(roomId, open.get(roomId));
  }
}
