import { randomUUID } from 'node:crypto';
import { at } from '#shared/kit/at';
import { BOT_PAUSE_MS, BotSeats } from '#shared/kit/bot-seats';
import { equip } from '#shared/kit/equip';
import type { Game } from '#shared/kit/game';
import { SecureRandom } from '#shared/kit/random';
import type { Outcome, Refusal } from '#shared/kit/rules';
import { TurnTimers } from '#shared/kit/turn-timers';
import { Refused } from '#shared/protocol/errors';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { RoomPlan } from './room-plan.ts';
import type { Seat } from './seat.ts';
import type { SentAction } from './sent-action.ts';

interface Terms {
  plan: RoomPlan;
  seats: readonly Seat[];
  content: unknown;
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
  readonly timers: TurnTimers;
  private readonly bots: BotSeats;
  private readonly inputs: InputQueue<SentAction>;

  constructor(
    game: Game,
    readonly terms: Terms,
  ) {
    const { rules } = game;
    const { plan, content } = terms;
    const seats = terms.seats.map((seat) =>
      seat.kind === 'bot' ? { bot: seat.level } : { loadout: seat.loadout },
    );
    const config = equip(game, { ...plan, seats, content }, new SecureRandom());
    this.match = new Match(rules, config, new SecureRandom());
    this.timers = new TurnTimers(this.match);
    this.seedHash = this.match.seedHash;
    const levels = seats.map(({ bot }) => bot);
    this.bots = new BotSeats(game, this.match, levels, () => new SecureRandom(), BOT_PAUSE_MS);
    this.inputs = new InputQueue(this.match.pace);
  }

  queue(action: SentAction): void {
    const { match } = this;
    if (!match.isSeated(action.seat)) throw new Refused('not_seated');
    if (!match.rules.input.safeParse(action.input).success) throw new Refused('invalid_input');
    this.inputs.add(action, match.tick + 1);
  }

  /**
   * Plays one step. Bots go first, so that they never see an input before a person could.
   *
   * @returns whether there is anything new to show
   */
  step(answer: (action: SentAction, refusal: Refusal | undefined) => void): boolean {
    const { match, timers } = this;
    const commandsBefore = match.commandCount;
    this.bots.act();
    const due = this.inputs.takeDue(match.tick + 1);
    for (const action of due) answer(action, match.submit(action.seat, action.input));
    if (!match.pace.turnBased) {
      match.step();
      return true;
    }
    timers.follow();
    timers.enforce();
    match.step();
    // With no move, the clock is still shown each second, for whoever joins.
    const moved =
      due.length > 0 || match.commandCount > commandsBefore || match.outcome !== undefined;
    return moved || match.tick % match.pace.ticksPerSecond === 0;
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
