import type { Client, Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { at } from '#shared/kit/at';
import { checksum } from '#shared/kit/checksum';
import { viewCopier } from '#shared/kit/copy-view';
import type { Rules } from '#shared/kit/rules';
import {
  RoomSchema,
  roomSchemaFor,
  type RoomFacts,
  type RoomState,
} from '#shared/protocol/room-state';
import { sendFullState } from '../sockets/room-internals.ts';
import type { LiveMatch } from './live-match.ts';
import { SecretSync } from './secret-sync.ts';

/** The schema class and copiers of one game, made once for all its rooms. */
export class StateLayout {
  readonly State: new () => RoomState;
  readonly copyFacts = viewCopier(RoomSchema);
  readonly copyView: (target: Schema, view: object) => void;

  /** @param checkEvery how many ticks pass between two checksums */
  constructor(
    readonly rules: Rules,
    readonly checkEvery: number,
  ) {
    this.State = roomSchemaFor(rules);
    this.copyView = viewCopier(rules.viewSchema);
  }
}

/**
 * A room's synced state. Each change is patched out in the same turn of the event loop, because a
 * full state that is sent while an array's change is pending corrupts the client's copy.
 */
export class StateSync {
  private readonly state: RoomState;
  private readonly secrets: SecretSync | undefined;

  constructor(
    private readonly room: Room,
    private readonly layout: StateLayout,
  ) {
    this.state = new layout.State();
    room.state = this.state;
    const { secrets } = layout.rules;
    this.secrets = secrets && this.state.secrets && new SecretSync(this.state.secrets, secrets);
  }

  /** Sends the room's facts, and the match when that is new. */
  publish(facts: RoomFacts, begun?: LiveMatch): void {
    if (begun && this.secrets) {
      // In a patch of its own: a socket is not told when a view that it had becomes another's.
      this.secrets.clear();
      this.room.broadcastPatch();
    }
    this.layout.copyFacts(this.state, facts);
    if (begun) this.copyMatch(begun);
    this.room.broadcastPatch();
  }

  /** The quick way for a tick, in which only the match changes. */
  publishMatch(live: LiveMatch): void {
    this.copyMatch(live);
    this.room.broadcastPatch();
  }

  /** Goes out with the next patch, which must follow in this turn of the event loop. */
  acknowledge(seat: number, seq: number): void {
    at(this.state.seats, seat).ack = seq;
  }

  /** Lets a socket that has come to a seat in the middle of a match see that seat's secrets. */
  reveal(client: Client, seat: number): void {
    this.secrets?.reveal(client, seat);
  }

  resend(client: Client): void {
    sendFullState(this.room, client);
  }

  private copyMatch(live: LiveMatch): void {
    const { state, layout } = this;
    const { match } = live;
    const view = match.view();
    state.tick = match.tick;
    layout.copyView((state.game ??= new layout.rules.viewSchema()), view);
    this.secrets?.update(live);
    if (match.pace.turnBased) this.copyDeadlines(live);
    if (match.pace.turnBased || match.tick % layout.checkEvery === 0) {
      state.checksum = checksum(view);
      state.checksumTick = match.tick;
    }
  }

  private copyDeadlines({ deadlines }: LiveMatch): void {
    if (deadlines.join() !== this.state.deadlines?.join()) this.state.assign({ deadlines });
  }
}
