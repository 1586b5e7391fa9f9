import type { Client, Room } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { at } from '#shared/kit/at';
import { checksum } from '#shared/kit/checksum';
import { viewCopier } from '#shared/kit/copy-view';
import type { Match } from '#shared/kit/match';
import type { Rules } from '#shared/kit/rules';
import {
  RoomSchema,
  roomSchemaFor,
  type RoomFacts,
  type RoomState,
} from '#shared/protocol/room-state';
import { BotClient } from './bot-client.ts';
import type { Seat } from './seating.ts';

/** The schema class and copiers of one game, made once for all its rooms. */
export class StateLayout {
  readonly State: new () => RoomState;
  readonly copyFacts = viewCopier(RoomSchema);
  readonly copyView: ReturnType<typeof viewCopier>;
  readonly copySecrets: StateLayout['copyView'] | undefined;

  /** @param checkEvery how many ticks pass between two checksums */
  constructor(
    readonly rules: Rules,
    readonly checkEvery: number,
  ) {
    this.State = roomSchemaFor(rules);
    this.copyView = viewCopier(rules.viewSchema);
    this.copySecrets = rules.secrets && viewCopier(rules.secrets.schema);
  }
}

interface ShownMatch {
  match: Match;
  seats: readonly Seat[];
  deadlines: number[];
}

/**
 * A room's synced state. Each change is patched out in the same turn of the event loop, because a
 * full state that is sent while an array's change is pending corrupts the client's copy.
 */
export class StateSync {
  private readonly state: RoomState;
  private copyView: ((view: object) => void) | undefined;
  /** A plain list, since the schema's own is slow to index. */
  private seats: { ack: number }[] = [];
  /** Each seat's private view as it was last sent, in JSON. */
  private readonly sentSecrets = new Map<number, string>();

  constructor(
    private readonly room: Room,
    private readonly layout: StateLayout,
  ) {
    room.state = this.state = new layout.State();
  }

  /** Sends the room's facts, and the match when that is new. */
  publish(facts: RoomFacts, begun?: ShownMatch): void {
    const { secrets } = this.state;
    if (begun && secrets) {
      this.sentSecrets.clear();
      for (const key of [...secrets.keys()]) secrets.delete(key);
      // In a patch of its own: a socket is not told when a view that it had becomes another's.
      this.room.broadcastPatch();
    }
    this.layout.copyFacts(this.state)(facts);
    this.seats = this.state.seats.toArray();
    if (begun) this.publishMatch(begun);
    else this.room.broadcastPatch();
  }

  /** For a tick, in which only the match changes. */
  publishMatch(shown: ShownMatch): void {
    const { state, layout } = this;
    const { tick, pace } = shown.match;
    const view = shown.match.view();
    state.tick = tick;
    this.copyView ??= layout.copyView((state.game = new layout.rules.viewSchema()));
    this.copyView(view);
    if (pace.turnBased || tick % layout.checkEvery === 0) {
      state.checksum = checksum(view);
      state.checksumTick = tick;
    }
    if (pace.turnBased && shown.deadlines.join() !== state.deadlines?.join()) {
      state.assign({ deadlines: shown.deadlines });
    }
    this.copySecrets(shown);
    this.room.broadcastPatch();
  }

  /** Goes out with the next patch, which shows the input's effect. */
  acknowledge(seat: number, ack: number): void {
    at(this.seats, seat).ack = ack;
  }

  /** Lets one socket see a seat's private view. */
  reveal(client: Client | BotClient, seat: number): void {
    const secret = this.state.secrets?.get(String(seat));
    if (secret && !(client instanceof BotClient)) (client.view ??= new StateView()).add(secret);
  }

  /** A changed view is replaced whole: they are small, and `StateView` mishandles arrays that shift. */
  private copySecrets({ match, seats }: ShownMatch): void {
    const { secrets } = this.layout.rules;
    if (!secrets) return;
    for (const [index, seat] of seats.entries()) {
      if (seat.kind === 'bot') continue;
      const view = secrets.view(match.state, index);
      const text = JSON.stringify(view);
      if (this.sentSecrets.get(index) === text) continue;
      this.sentSecrets.set(index, text);
      const secret = new secrets.schema();
      this.layout.copySecrets?.(secret)(view);
      this.state.secrets?.set(String(index), secret);
      if (seat.client) this.reveal(seat.client, index);
    }
  }
}
