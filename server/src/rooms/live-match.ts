import { randomUUID } from 'node:crypto';
import { at } from '#shared/kit/at';
import { BotSeats } from '#shared/kit/bot-seats';
import type { Game } from '#shared/kit/game';
import { InputQueue } from '#shared/kit/input-queue';
import { configFor, Match } from '#shared/kit/match';
import { SecureRandom } from '#shared/kit/random';
import type { Outcome, Refusal } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { RoomPlan } from './room-plan.ts';
import type { Seat } from './seat.ts';
import type { SentAction } from './sent-action.ts';

interface Terms {
  plan: RoomPlan;
  seats: readonly Seat[];
  source: FinishedMatch['source'];
  unratedReason: UnratedReason | undefined;
  /** Milliseconds since 1970. */
  startedAt: number;
}

/** A match on the server: the `Match`, its bots and the inputs on their way to it. */
export class LiveMatch {
  readonly id = randomUUID();
  readonly match: Match;
  readonly seedHash: string;
  private readonly bots: BotSeats;
  private readonly inputs: InputQueue<SentAction>;

  constructor(
    game: Game,
    readonly terms: Terms,
  ) {
    const { rules } = game;
    const { seats, plan } = terms;
    this.match = new Match(rules, configFor(rules, seats.length, plan), new SecureRandom());
    this.seedHash = this.match.seedHash;
    const levels = seats.map((seat) => (seat.kind === 'bot' ? seat.level : undefined));
    this.bots = new BotSeats(game, this.match, levels, () => new SecureRandom());
    this.inputs = new InputQueue(rules.ticksPerSecond);
  }

  queue(action: SentAction): void {
    const { match } = this;
    if (!match.isSeated(action.seat)) throw new Refused('not_seated');
    if (!match.rules.input.safeParse(action.input).success) throw new Refused('invalid_input');
    this.inputs.add(action, match.tick + 1);
  }

  /** Plays one tick. Bots go first, so that they never see an input before a person could. */
  step(answer: (action: SentAction, refusal: Refusal | undefined) => void): void {
    const { match } = this;
    this.bots.act();
    for (const action of this.inputs.takeDue(match.tick + 1)) {
      answer(action, match.submit(action.seat, action.input));
    }
    match.step();
  }

  finished(outcome: Outcome, endedAt: number): FinishedMatch {
    const { plan, seats, source, unratedReason, startedAt } = this.terms;
    return {
      id: this.id,
      game: this.match.rules.id,
      source,
      rated: unratedReason === undefined,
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
    };
  }
}
