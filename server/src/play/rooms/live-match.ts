import { at } from '#shared/kit/at';
import type { Game } from '#shared/kit/game';
import { HostedMatch } from '#shared/kit/hosted-match';
import type { Match } from '#shared/kit/match';
import type { Outcome } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import type { RoomMessages } from '#shared/protocol/messages';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { RoomPlan } from './room-plan.ts';
import type { Seat } from './seat.ts';
import type { SentAction } from './sent-action.ts';

const EVENTS_KEPT = 50;

interface Terms {
  id: string;
  plan: RoomPlan;
  seats: readonly Seat[];
  content: unknown;
  source: FinishedMatch['source'];
  unratedReason: UnratedReason | undefined;
  /** Milliseconds since 1970. */
  startedAt: number;
}

/** A match on the server, with who plays it and on what terms. */
export class LiveMatch extends HostedMatch<SentAction> {
  readonly id: string;
  /** The latest events that anyone may hear. */
  readonly recentEvents: RoomMessages['event'][] = [];
  readonly seedHash = this.match.seedHash;
  private abandoned = false;

  constructor(
    game: Game,
    readonly terms: Terms,
    rebuilt?: Match,
  ) {
    const seats = terms.seats.map((seat) =>
      seat.kind === 'bot' ? { bot: seat.level } : { loadout: seat.loadout },
    );
    super(game, { ...terms.plan, seats, content: terms.content }, rebuilt);
    this.id = terms.id;
  }

  override queue(action: SentAction): void {
    if (!this.match.isSeated(action.seat)) throw new Refused('not_seated');
    super.queue(action);
  }

  /** Gives up one seat after another, so that the record has an end, which counts for nothing. */
  abandon(): void {
    this.abandoned = true;
    for (const seat of this.terms.seats.keys()) this.forfeit(seat);
  }

  remember(event: RoomMessages['event']): void {
    if (this.recentEvents.push(event) > EVENTS_KEPT) this.recentEvents.shift();
  }

  finished(outcome: Outcome, endedAt: number): FinishedMatch {
    const { plan, seats, source, unratedReason, startedAt } = this.terms;
    return {
      id: this.id,
      game: this.match.rules.id,
      source,
      rated: unratedReason === undefined && !this.abandoned,
      abandoned: this.abandoned,
      private: plan.private,
      startedAt: new Date(startedAt).toISOString(),
      endedAt: new Date(endedAt).toISOString(),
      seats: seats.map((seat, index) => ({
        ...at(outcome, index),
        ...(seat.kind === 'bot'
          ? { playerId: null, username: seat.username, bot: seat.level }
          : { playerId: seat.player.id, username: seat.player.username, bot: null }),
      })),
      record: this.match.record(),
      state: this.match.state,
    };
  }
}
