import { checksum } from './checksum.ts';
import { defaultTimeLimit, MAX_SEATS } from './modes.ts';
import { paceOf, type Pace } from './pace.ts';
import { hashSeed, type SeededRandom } from './random.ts';
import type { InjectedEvent, MatchRecord, RecordedCommand } from './record.ts';
import type {
  Command,
  Config,
  Context,
  GameEvent,
  Outcome,
  Refusal,
  Rules,
  Views,
  Wait,
} from './rules.ts';

/** A match at one moment, as plain JSON. */
export interface Snapshot<State = unknown> {
  tick: number;
  state: State;
  randomPosition: number;
  seats: number;
  forfeited: number[];
  commands: RecordedCommand[];
}

/** The kit's own event, which comes just before those of an injection. */
export interface InjectionNotice extends GameEvent {
  type: 'injected';
  name: string;
}

export function isInjectionNotice(event: GameEvent): event is InjectionNotice {
  return event.type === 'injected';
}

/** For an injection's `refusal`. `problem` ends the sentence "That event cannot be injected: ". */
export function invalidInjection(problem: string): Refusal {
  return {
    code: 'invalid_injection',
    message: `That event cannot be injected: ${problem}`,
    details: { problem },
  };
}

const MATCH_OVER: Refusal = { code: 'match_over', message: 'The match is over.' };
const NOT_SEATED: Refusal = { code: 'not_seated', message: 'You have no seat in this match.' };
const NOT_WAITED_ON: Refusal = {
  code: 'not_waited_on',
  message: 'That seat has no timer running.',
};

/** The config of a new match under the current rules. Throws when the settings don't parse. */
export function configFor<Settings>(
  rules: Pick<Rules<Settings>, 'version' | 'settings' | 'defaultTimeLimit' | 'soloTimeLimit'>,
  seats: number,
  {
    settings = {},
    timeLimit = defaultTimeLimit(rules, seats),
    teams,
  }: { settings?: unknown; timeLimit?: number; teams?: number[] } = {},
): Config<Settings> {
  return {
    version: rules.version,
    seats,
    timeLimit,
    settings: rules.settings.parse(settings),
    ...(teams && { teams }),
  };
}

/**
 * One play of a game. It owns the state, the random stream and the record, and has no timers and no
 * I/O: whoever drives it calls `step` once a tick.
 *
 * @example
 * const match = new Match(rules, configFor(rules, 2), new SecureRandom());
 * match.submit(0, { turn: 'up' });
 * while (!match.outcome) match.step();
 */
export class Match<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> {
  /** How many ticks have passed; milliseconds in a turn-based game. */
  tick = 0;
  /** How many seats there have been. In a party it grows. */
  seats: number;
  readonly pace: Pace;
  state: State;
  outcome: Outcome | undefined;

  private commands: RecordedCommand[] = [];
  private forfeited: number[] = [];
  private events: (Event | InjectionNotice)[] = [];
  private currentView: View | undefined;
  private readonly context: Context<Event>;

  constructor(
    readonly rules: Rules<Settings, State, Input, View, Event>,
    readonly config: Config<Settings>,
    private readonly random: SeededRandom,
  ) {
    this.pace = paceOf(rules);
    this.seats = config.seats;
    this.context = {
      random,
      emit: (event, audience) => void this.events.push(audience ? { ...event, audience } : event),
    };
    this.state = rules.setup(config, random);
    this.outcome = rules.outcome(this.state);
  }

  get seedHash(): string {
    return hashSeed(this.random.seed);
  }

  /** How much of the random stream is used up. */
  get randomPosition(): number {
    return this.random.position;
  }

  /** Applies a seat's input, or says why not and changes nothing. */
  submit(seat: number, untrusted: unknown): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    if (!this.isSeated(seat)) return NOT_SEATED;
    const parsed = this.rules.input.safeParse(untrusted);
    if (!parsed.success) {
      return { code: 'invalid_input', message: `That is not an input of ${this.rules.id}.` };
    }
    const input = parsed.data;
    const refusal = this.rules.refusal(this.state, seat, input);
    if (refusal) return refusal;
    this.commands.push({ tick: this.tick, type: 'input', seat, input });
    this.apply({ type: 'input', seat, input });
    return undefined;
  }

  /** Gives up a seat, once. */
  forfeit(seat: number): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    if (!this.isSeated(seat)) return NOT_SEATED;
    this.forfeited.push(seat);
    this.commands.push({ tick: this.tick, type: 'forfeit', seat });
    this.apply({ type: 'forfeit', seat });
    return undefined;
  }

  /** Takes a party's next new seat, or one that was left. */
  join(seat: number): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    const isFree = seat === this.seats ? seat < MAX_SEATS : this.forfeited.includes(seat);
    if (!this.rules.party || !isFree) return NOT_SEATED;
    this.seats = Math.max(this.seats, seat + 1);
    this.forfeited = this.forfeited.filter((other) => other !== seat);
    this.applyToParty('join', seat);
    return undefined;
  }

  /** Steps out of a party, which is no forfeit. */
  leave(seat: number): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    if (!this.rules.party || !this.isSeated(seat)) return NOT_SEATED;
    this.forfeited.push(seat);
    this.applyToParty('leave', seat);
    return undefined;
  }

  /** A seat's turn timer has run out. */
  timeOut(seat: number): Refusal | undefined {
    if (!this.waits().some((wait) => wait.seat === seat)) return NOT_WAITED_ON;
    this.commands.push({ tick: this.tick, type: 'timeout', seat });
    this.apply({ type: 'timeout', seat });
    return undefined;
  }

  /** Ends the match as its time limit would, but now. */
  callTime(): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    this.commands.push({ tick: this.tick, type: 'timeUp' });
    this.timeUp();
    return undefined;
  }

  /** Makes one of the game's injections happen, or says why not and changes nothing. */
  inject({ type, ...untrusted }: InjectedEvent): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    const injections = this.rules.injections ?? {};
    const injection = Object.hasOwn(injections, type) ? injections[type] : undefined;
    if (!injection)
      return invalidInjection(`type is one of: ${Object.keys(injections).join(', ')}`);
    const { data: parameters, error } = injection.parameters.safeParse(untrusted);
    if (!parameters)
      return invalidInjection(
        error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '),
      );
    const refusal = injection.refusal?.(this.state, parameters);
    if (refusal) return refusal;

    this.commands.push({ tick: this.tick, type: 'inject', event: { ...parameters, type } });
    this.events.push({ type: 'injected', name: type });
    this.currentView = undefined;
    injection.apply(this.state, parameters, this.context);
    this.outcome = this.rules.outcome(this.state);
    return undefined;
  }

  /** The seats that a turn-based match is waiting for. */
  waits(): Wait[] {
    return this.outcome ? [] : (this.rules.waitingOn?.(this.state) ?? []);
  }

  /** How many commands the record holds; it grows with every move. */
  get commandCount(): number {
    return this.commands.length;
  }

  /** The record's commands, but for the first so many. */
  commandsFrom(index: number): RecordedCommand[] {
    return this.commands.slice(index);
  }

  /** The tick of the last recorded command; 0 before any. */
  get lastCommandTick(): number {
    return this.commands.at(-1)?.tick ?? 0;
  }

  /** Whether this seat exists and has not been given up. */
  isSeated(seat: number): boolean {
    const exists = Number.isInteger(seat) && seat >= 0 && seat < this.seats;
    return exists && !this.forfeited.includes(seat);
  }

  /** Moves on by one step, and calls time when the limit is reached. Does nothing once the match is over. */
  step(): void {
    if (this.outcome) return;
    const { pace } = this;
    this.tick += pace.ticksPerStep;
    const ended = !pace.turnBased && this.apply({ type: 'tick' });
    if (!ended && this.tick >= this.config.timeLimit * pace.ticksPerSecond) this.timeUp();
  }

  /** The public view. It is built once per change and shared between callers, so don't alter it. */
  view(): View {
    return (this.currentView ??= this.rules.view(this.state));
  }

  /** All that a seat may know. */
  views(seat: number): Views<View> {
    const { secrets } = this.rules;
    const view = this.view();
    return secrets ? { public: view, private: secrets.view(this.state, seat) } : { public: view };
  }

  /** The events since the last call, secret ones too: see `mayHear`. */
  takeEvents(): (Event | InjectionNotice)[] {
    const events = this.events;
    this.events = [];
    return events;
  }

  /** A fingerprint of the whole match so far, hidden parts and the random stream included. */
  checksum(): number {
    return checksum([this.tick, this.random.position, this.state]);
  }

  /** The record so far. It holds the seed, so it stays secret until the match is over. */
  record(): MatchRecord {
    const { rules, config, tick: ticks } = this;
    const commands = [...this.commands];
    return {
      game: rules.id,
      version: config.version,
      config,
      seed: this.random.seed,
      ticks,
      commands,
    };
  }

  snapshot(): Snapshot<State> {
    return {
      tick: this.tick,
      state: structuredClone(this.state),
      randomPosition: this.random.position,
      seats: this.seats,
      forfeited: [...this.forfeited],
      commands: [...this.commands],
    };
  }

  /** Goes to a moment of a match with the same config and seed. */
  restore(snapshot: Snapshot<State>): void {
    this.tick = snapshot.tick;
    this.state = structuredClone(snapshot.state);
    this.random.position = snapshot.randomPosition;
    this.seats = snapshot.seats;
    this.forfeited = [...snapshot.forfeited];
    this.commands = [...snapshot.commands];
    this.events = [];
    this.currentView = undefined;
    this.outcome = this.rules.outcome(this.state);
  }

  private applyToParty(type: 'join' | 'leave', seat: number): void {
    this.commands.push({ tick: this.tick, type, seat });
    this.currentView = undefined;
    this.rules.party?.[type](this.state, seat, this.context);
    this.outcome = this.rules.outcome(this.state);
  }

  private timeUp(): void {
    if (!this.apply({ type: 'timeUp' }))
      throw new Error(`${this.rules.id} has no outcome after its time is up.`);
  }

  /** @returns whether the match is now over */
  private apply(command: Command<Input>): boolean {
    this.currentView = undefined;
    this.rules.apply(this.state, command, this.context);
    this.outcome = this.rules.outcome(this.state);
    return this.outcome !== undefined;
  }
}
