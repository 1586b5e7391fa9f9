import type { Client, Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { at } from '#shared/kit/at';
import { checksum as checksumOf } from '#shared/kit/checksum';
import { viewCopier } from '#shared/kit/copy-view';
import type { Rules } from '#shared/kit/rules';
import { RoomSchema, roomSchemaFor, type RoomFacts } from '#shared/protocol/room-state';
import { sendFullState } from '../sockets/room-internals.ts';

/** The schema class and copiers of one game, made once for all its rooms. */
export class StateLayout {
  readonly State: ReturnType<typeof roomSchemaFor>;
  readonly copyFacts = viewCopier(RoomSchema);
  readonly copyView: (target: Schema, view: object) => void;

  /** @param checkEvery how many ticks pass between two checksums */
  constructor(
    readonly rules: Rules,
    readonly checkEvery: number,
  ) {
    this.State = roomSchemaFor(rules.viewSchema);
    this.copyView = viewCopier(rules.viewSchema);
  }
}

/**
 * A room's synced state. Each change is patched out in the same turn of the event loop, because a
 * full state that is sent while an array's change is pending corrupts the client's copy.
 */
export class StateSync {
  private readonly state: InstanceType<StateLayout['State']>;

  constructor(
    private readonly room: Room,
    private readonly layout: StateLayout,
  ) {
    this.state = new layout.State();
    room.state = this.state;
  }

  /** Sends the room's facts, with the match's view when that changed with them. */
  publish(facts: RoomFacts, view?: object): void {
    const { checksum, checksumTick } = this.state;
    this.layout.copyFacts(this.state, { ...facts, checksum, checksumTick });
    if (view) this.copyView(view);
    this.room.broadcastPatch();
  }

  /** The quick way for a tick, in which nothing else changes. */
  publishTick(tick: number, view: object): void {
    this.state.tick = tick;
    this.copyView(view);
    this.room.broadcastPatch();
  }

  /** Goes out with the next patch, which must follow in this turn of the event loop. */
  acknowledge(seat: number, seq: number): void {
    at(this.state.seats, seat).ack = seq;
  }

  resend(client: Client): void {
    sendFullState(this.room, client);
  }

  private copyView(view: object): void {
    const { state, layout } = this;
    layout.copyView((state.game ??= new layout.rules.viewSchema()), view);
    if (state.tick % layout.checkEvery !== 0) return;
    state.checksum = checksumOf(view);
    state.checksumTick = state.tick;
  }
}
