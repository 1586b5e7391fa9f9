import type { Client, Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { viewCopier } from '#shared/kit/copy-view';
import type { Rules } from '#shared/kit/rules';
import { RoomSchema, roomSchemaFor, type RoomFacts } from '#shared/protocol/room-state';
import { sendFullState } from '../sockets/room-internals.ts';

/** The schema class and copiers of one game, made once for all its rooms. */
export class StateLayout {
  readonly State: ReturnType<typeof roomSchemaFor>;
  readonly copyFacts = viewCopier(RoomSchema);
  readonly copyView: (target: Schema, view: object) => void;

  constructor(readonly rules: Rules) {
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
    this.layout.copyFacts(this.state, facts);
    if (view) this.copyView(view);
    this.room.broadcastPatch();
  }

  /** The quick way for a tick, in which nothing else changes. */
  publishTick(tick: number, view: object): void {
    this.state.tick = tick;
    this.copyView(view);
    this.room.broadcastPatch();
  }

  resend(client: Client): void {
    sendFullState(this.room, client);
  }

  private copyView(view: object): void {
    this.layout.copyView((this.state.game ??= new this.layout.rules.viewSchema()), view);
  }
}
