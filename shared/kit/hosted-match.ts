import { BotSeats } from './bot-seats.ts';
import { equip, type Lineup } from './equip.ts';
import type { Game } from './game.ts';
import { InputQueue } from './input-queue.ts';
import { Match } from './match.ts';
import { SecureRandom } from './random.ts';
import type { InjectedEvent } from './record.ts';
import type { Refusal } from './rules.ts';
import { TurnTimers } from './turn-timers.ts';

/** Long enough for people to follow a bot's moves in a turn-based match. */
export const BOT_PAUSE_MS = 900;

/** A match that people play, in a room or in the page: with its bots, its timers and the inputs on their way. */
export class HostedMatch<Action extends { seat: number; input?: unknown; tick?: number }> {
  readonly match: Match;
  private readonly timers: TurnTimers;
  private readonly bots: BotSeats;
  /** By seat. */
  private readonly standIns = new Map<number, BotSeats>();
  private readonly inputs: InputQueue<Action>;

  /** @param begun a match of this lineup to go on with. Its turn timers start again. */
  constructor(
    private readonly game: Game,
    lineup: Lineup,
    begun?: Match,
  ) {
    this.match =
      begun ?? new Match(game.rules, equip(game, lineup, new SecureRandom()), new SecureRandom());
    this.timers = new TurnTimers(this.match);
    const levels = lineup.seats.map(({ bot }) => bot);
    this.bots = new BotSeats(game, this.match, levels, () => new SecureRandom(), BOT_PAUSE_MS);
    this.inputs = new InputQueue(this.match.pace);
  }

  /** The tick at which each seat runs out of time; 0 with no timer running. */
  get deadlines(): number[] {
    return Array.from({ length: this.match.seats }, (_, seat) => this.timers.deadlineOf(seat) ?? 0);
  }

  queue(action: Action): void {
    this.inputs.add(action, this.match.tick + 1);
  }

  /** Lets an easy bot steer a person's seat, or gives it back. */
  standIn(seat: number, isOn: boolean): void {
    const levels = Array.from({ length: seat + 1 }, (_, other) =>
      other === seat ? 'easy' : undefined,
    );
    if (isOn)
      this.standIns.set(
        seat,
        new BotSeats(this.game, this.match, levels, () => new SecureRandom()),
      );
    else this.standIns.delete(seat);
  }

  forfeit(seat: number): void {
    this.match.forfeit(seat);
    this.timers.follow();
  }

  inject(event: InjectedEvent): Refusal | undefined {
    const refusal = this.match.inject(event);
    this.timers.follow();
    return refusal;
  }

  /**
   * Plays one step. Bots go first, so that they never see an input before a person could.
   *
   * @returns whether there is anything new to show
   */
  step(answer: (action: Action, refusal: Refusal | undefined) => void): boolean {
    const { match, timers } = this;
    const commandsBefore = match.commandCount;
    this.bots.act();
    if (this.standIns.size > 0) for (const standIn of this.standIns.values()) standIn.act();
    const due = this.inputs.takeDue(match.tick + 1);
    for (const action of due) answer(action, match.submit(action.seat, action.input));
    if (!match.pace.turnBased) {
      match.step();
      return true;
    }
    timers.follow();
    timers.enforce();
    match.step();
    // With no move, the clock is still shown each second.
    const moved =
      due.length > 0 || match.commandCount > commandsBefore || match.outcome !== undefined;
    return moved || match.tick % match.pace.ticksPerSecond === 0;
  }
}
