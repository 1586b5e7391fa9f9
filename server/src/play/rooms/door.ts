import type { Client, Room } from '@colyseus/core';
import { refusal } from '#shared/protocol/errors';
import type { Role } from '#shared/protocol/rooms';
import type { Eviction } from '#server/people/players/eviction';
import { identityOf } from '#server/platform/sockets/reserve';
import { shutOut } from '#server/platform/sockets/shut-out';
import type { Entrant } from './entrant.ts';
import type { Gallery } from './gallery.ts';
import type { HostControls } from './host-controls.ts';
import type { MatchReporter } from './match-reporter.ts';
import { Reconnections } from './reconnections.ts';
import type { RoomChat } from './room-chat.ts';
import type { StateSync } from './state-sync.ts';
import type { Table } from './table.ts';

interface Inside {
  table: Table;
  gallery: Gallery;
  controls: HostControls;
  chat: RoomChat;
  reporter: MatchReporter;
  sync: StateSync;
}

interface DoorListener {
  changed(): void;
  closeIfEmpty(): void;
}

/** Leads those who come to a room, or go, to the table or the gallery. */
export class Door {
  readonly reconnections: Reconnections;

  constructor(
    private readonly room: Room,
    private readonly inside: Inside,
    private readonly listener: DoorListener,
  ) {
    this.reconnections = new Reconnections(room);
  }

  admit(entrant: Entrant, as: Role): void {
    const { controls, table, gallery } = this.inside;
    controls.refuseIfRemoved(entrant.id);
    if (as === 'player') table.admit(entrant);
    else gallery.admit(entrant.id);
  }

  connect(client: Client): void {
    const { table, gallery, reporter, sync } = this.inside;
    const { id, as } = identityOf(client);
    const { live } = table.machine;
    if (live) reporter.sendContent(live, client);
    if (as === 'player') {
      const seat = table.seating.ofPlayer(id);
      if (seat && live) sync.reveal(client, live.terms.seats.indexOf(seat));
      if (seat && live?.terms.seats.includes(seat)) reporter.repeatResult(live, client);
      table.connect(client, id);
      this.reconnections.end(id);
    } else {
      gallery.connect(client, id);
      this.listener.changed();
    }
  }

  /** For a new socket; one that the SDK reconnected has the earlier lines already. */
  welcome(client: Client): void {
    this.connect(client);
    this.inside.chat.catchUp(client);
  }

  /** A socket that no longer has its place, such as the one from before a reload, changes nothing. */
  disconnect(client: Client, how: 'left' | 'dropped'): void {
    const { table, gallery } = this.inside;
    const { id, as } = identityOf(client);
    const seat = table.seating.ofClient(client);
    if (as === 'spectator') {
      gallery.disconnect(client, id);
      this.listener.changed();
    } else if (!seat) {
      return;
    } else if (how === 'left') {
      table.vacate(seat);
    } else {
      table.hold(seat);
      this.reconnections.allow(client, id);
    }
    if (how === 'left') this.listener.closeIfEmpty();
  }

  /** The player has taken a place elsewhere. */
  release(playerId: string): void {
    const { table } = this.inside;
    const seat = table.seating.ofPlayer(playerId);
    if (seat) table.vacate(seat, refusal('seat_moved'));
  }

  evict(eviction: Eviction): void {
    const { table } = this.inside;
    const { playerId, newName, seat: fate } = eviction;
    const seat = table.seating.ofPlayer(playerId);
    shutOut(this.room, eviction);
    if (seat && newName) seat.player = { ...seat.player, username: newName };
    this.reconnections.end(playerId);
    if (seat && fate === 'held') table.hold(seat);
    else if (seat) table.vacate(seat);
  }
}
