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
import {
  beforeFullState,
  dropChanges,
  sendFullState,
  sendPatch,
} from '#server/platform/sockets/room-internals';
import type { LiveMatch } from './live-match.ts';
import { PatchBuffer, quickPatcher, type Selection } from './quick-patch.ts';
import { SecretSync } from './secret-sync.ts';

/** After a quick patch has failed, so that a game whose parts keep changing pays for few tries. */
const TICKS_BEFORE_RETRY = 10;

/** The parts of a room's state that a tick changes. */
interface Moment {
  tick: number;
  checksum: number | undefined;
  checksumTick: number | undefined;
  seats: readonly { ack: number }[];
  game: object;
}

const IN_A_MOMENT = {
  tick: true,
  checksum: true,
  checksumTick: true,
  seats: { ack: true },
  game: true,
} as const satisfies Selection & Record<keyof Moment, unknown>;

/** The schema class and copiers of one game, made once for all its rooms. */
export class StateLayout {
  readonly State: new () => RoomState;
  readonly copyFacts = viewCopier(RoomSchema);
  readonly patches = new PatchBuffer();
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
 *
 * Most ticks of a real-time match go out as quick patches, which leave the schema behind the
 * clients. It catches up, silently, before anything reads or changes it.
 */
export class StateSync {
  private readonly state: RoomState;
  private readonly secrets: SecretSync | undefined;
  private seats: Moment['seats'] = [];
  /** What the clients have. */
  private sent: Moment | undefined;
  private behind = false;
  private ticksToWait = 0;
  private quick: ReturnType<typeof quickPatcher> | undefined;

  constructor(
    private readonly room: Room,
    private readonly layout: StateLayout,
  ) {
    this.state = new layout.State();
    room.state = this.state;
    const { secrets } = layout.rules;
    this.secrets = secrets && this.state.secrets && new SecretSync(this.state.secrets, secrets);
    beforeFullState(room, this.catchUp.bind(this));
  }

  /** Sends the room's facts, and the match when that is new. */
  publish(facts: RoomFacts, begun?: LiveMatch): void {
    this.catchUp();
    if (begun && this.secrets) {
      // In a patch of its own: a socket is not told when a view that it had becomes another's.
      this.secrets.clear();
      this.room.broadcastPatch();
    }
    this.layout.copyFacts(this.state, facts);
    this.seats = facts.seats.map(({ ack }) => ({ ack }));
    this.quick = undefined;
    if (begun) this.copyMatch(begun, this.momentOf(begun));
    else if (this.sent) this.sent = { ...this.sent, tick: facts.tick, seats: this.seats };
    this.room.broadcastPatch();
  }

  /** For a tick, in which only the match changes. */
  publishMatch(live: LiveMatch): void {
    const moment = this.momentOf(live);
    const { sent } = this;
    if (this.ticksToWait > 0) this.ticksToWait--;
    else if (sent && !this.secrets && !live.match.pace.turnBased) {
      this.quick ??= quickPatcher(this.state, IN_A_MOMENT, this.layout.patches);
      const patch = this.quick(sent, moment);
      if (patch) {
        this.sent = moment;
        this.behind = true;
        sendPatch(this.room, patch);
        return;
      }
      this.ticksToWait = TICKS_BEFORE_RETRY;
    }
    this.catchUp();
    this.quick = undefined;
    this.copyMatch(live, moment);
    this.room.broadcastPatch();
  }

  /** Goes out with the next patch, which must follow in this turn of the event loop. */
  acknowledge(seat: number, ack: number): void {
    this.seats = this.seats.map((one, index) => (index === seat ? { ack } : one));
  }

  /** Lets a socket that has come to a seat in the middle of a match see that seat's secrets. */
  reveal(client: Client, seat: number): void {
    this.secrets?.reveal(client, seat);
  }

  resend(client: Client): void {
    sendFullState(this.room, client);
  }

  private momentOf({ match }: LiveMatch): Moment {
    const { tick } = match;
    const game = match.view();
    const checked = match.pace.turnBased || tick % this.layout.checkEvery === 0;
    return {
      tick,
      checksum: checked ? checksum(game) : this.sent?.checksum,
      checksumTick: checked ? tick : this.sent?.checksumTick,
      seats: this.seats,
      game,
    };
  }

  private copyMatch(live: LiveMatch, moment: Moment): void {
    this.copyMoment(moment);
    this.sent = moment;
    this.secrets?.update(live);
    if (live.match.pace.turnBased) this.copyDeadlines(live);
  }

  private copyMoment({ seats, game, ...counts }: Moment): void {
    const { state, layout } = this;
    Object.assign(state, counts);
    for (const [seat, { ack }] of seats.entries()) at(state.seats, seat).ack = ack;
    layout.copyView((state.game ??= new layout.rules.viewSchema()), game);
  }

  private catchUp(): void {
    if (!this.behind || !this.sent) return;
    this.behind = false;
    this.copyMoment(this.sent);
    dropChanges(this.room);
  }

  private copyDeadlines({ deadlines }: LiveMatch): void {
    if (deadlines.join() !== this.state.deadlines?.join()) this.state.assign({ deadlines });
  }
}
