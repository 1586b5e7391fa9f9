import type { Client, IRoomCache } from '@colyseus/core';
import type { LobbyEntry } from '#shared/protocol/messages';
import { listedRoomShape } from '#shared/protocol/rooms';
import { mayEnter, type Audience, type Viewer } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import type { Send } from '#server/play/chat/chat-log';
import { audienceOf, isEmptyRoom } from '#server/play/rooms/room-listing';

type Listed = { entry: LobbyEntry; audience: Audience };

/** The public rooms, of which each client hears only those that it may enter. */
export class RoomList {
  private readonly rooms = new Map<string, Listed>();

  constructor(
    private readonly send: Send,
    private readonly viewers: Viewers,
  ) {}

  shownTo(viewer: Viewer): LobbyEntry[] {
    return [...this.rooms.values()].flatMap(({ entry, audience }) =>
      mayEnter(viewer, audience) ? entry : [],
    );
  }

  /** With no listing, the room is gone or private. */
  update(roomId: string, listing?: IRoomCache | null): void {
    const { data: metadata } = listedRoomShape.safeParse(listing?.metadata);
    const before = this.rooms.get(roomId);
    const after =
      listing && metadata && !isEmptyRoom(listing)
        ? { entry: { roomId, metadata }, audience: audienceOf(listing) }
        : undefined;
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const sees = (client: Client, room?: Listed): boolean =>
      room !== undefined && mayEnter(this.viewers.of(client), room.audience);
    if (after) this.rooms.set(roomId, after);
    else this.rooms.delete(roomId);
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
