import { randomUUID } from 'node:crypto';
import type { Client } from '@colyseus/core';
import type { Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { ClientMessages } from '#shared/protocol/messages';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Rebuilt } from '../journal/recovery.ts';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import { dismiss } from '#server/platform/sockets/dismiss';
import type { Clock } from '#server/platform/time/clock';
import type { Ticker } from '#server/platform/time/ticker';
import { Comeback } from './comeback.ts';
import type { Entrant } from './entrant.ts';
import type { ScheduledMatch } from './scheduled-match.ts';
import type { LiveMatch } from './live-match.ts';
import type { MatchReporter } from './match-reporter.ts';
import { PhaseMachine } from './phase-machine.ts';
import { unratedReason } from './rating-policy.ts';
import type { RoomPlan } from './room-plan.ts';
import type { Scribe } from './scribe.ts';
import type { PlayerSeat } from './seat.ts';
import type { Seating } from './seating.ts';
import { ARRIVAL_MS, HOLD_MS, QUICK_ARRIVAL_MS } from './timings.ts';
import type { Engagement } from './seat-registry.ts';

/** How a room begins. Plain JSON. */
export interface Opening {
  plan: RoomPlan;
  source: FinishedMatch['source'];
  /** Seated from the start. */
  entrants: Entrant[];
  fixture?: ScheduledMatch;
}

interface Parts {
  game: InstalledGame;
  clock: Clock;
  ticker: Ticker;
  gameContent: GameContent;
  seating: Seating;
  reporter: MatchReporter;
  scribe: Scribe;
}

export interface TableListener {
  /** @param begun the match, when that is new */
  changed(begun?: LiveMatch): void;
  vacated(player: Entrant): void;
  /** A quick match cannot begin, and these are still waiting for it. */
  calledOff(waiting: readonly PlayerSeat[]): void;
}

/** One room's players and matches: who may sit, when play starts, and what leaving means. */
export class Table {
  readonly seating: Seating;
  readonly machine: PhaseMachine;
  readonly fixture: ScheduledMatch | undefined;
  plan: RoomPlan;
  /** The last result's way to the database. The next match waits for the new ratings. */
  storing: Promise<void> | undefined;
  /** Only a quick match's first match counts as one; a rematch there is like any room's. */
  private source: FinishedMatch['source'];
  private comeback: Comeback | undefined;

  constructor(
    opening: Opening,
    private readonly parts: Parts,
    private readonly listener: TableListener,
  ) {
    const { reporter } = parts;
    this.fixture = opening.fixture;
    this.plan = opening.plan;
    this.source = opening.source;
    this.seating = parts.seating;
    this.machine = new PhaseMachine(parts.game.handler, parts, {
      changed: listener.changed.bind(listener),
      advanced: reporter.advanced.bind(reporter),
      answered: reporter.answered.bind(reporter),
      finished: (match, page) => {
        this.storing = reporter.finished(match, page, this.fixture).finally(() => {
          this.storing = undefined;
          this.settle();
        });
        this.afterMatch();
      },
      failed: (error) => {
        reporter.failed(error, this.machine.live?.id, this.fixture);
        this.afterMatch();
      },
    });
    for (const entrant of opening.entrants) this.seat(entrant);
    for (const level of this.plan.bots) this.seating.addBot(level);
  }

  /** Why the running match, or else the next one, moves no rating. */
  get unratedReason(): UnratedReason | undefined {
    const { running } = this.machine;
    if (running) return running.terms.unratedReason;
    return unratedReason(this.parts.game.handler.rules, this.plan, this.seating, this.source);
  }

  /** Gives the player a seat, unless they have one. Between matches they may bring another loadout. */
  admit(entrant: Entrant): void {
    const held = this.seating.ofPlayer(entrant.id);
    if (this.fixture && (!held || this.machine.phase === 'finished')) {
      throw new Refused('tournament_room');
    }
    if (held) {
      if (entrant.loadout === undefined || this.machine.running) return;
      this.checkLoadout(entrant.loadout);
      held.loadout = entrant.loadout;
      return;
    }
    this.refuseWhenFull();
    this.checkLoadout(entrant.loadout);
    this.rearrange(() => {
      this.seat(entrant);
    });
  }

  refuseWhenFull(): void {
    if (this.machine.running) throw new Refused('match_running');
    if (this.seating.count >= this.plan.maxPlayers) throw new Refused('room_full');
  }

  /** Makes a change that only holds between matches. */
  rearrange(change: () => void): void {
    if (this.machine.running) throw new Refused('match_running');
    this.reopen();
    change();
    this.settle();
  }

  engagementOf(playerId: string): Engagement {
    const seat = this.seating.ofPlayer(playerId);
    if (!seat || this.machine.phase === 'finished') return 'none';
    // Whoever has resigned only looks on, and is free to go.
    return this.machine.running?.match.isSeated(this.seating.seats.indexOf(seat))
      ? 'playing'
      : 'seated';
  }

  /** The seat goes to the newest socket, and an older one is told. */
  connect(client: Client, playerId: string): void {
    const seat = this.seating.ofPlayer(playerId);
    if (!seat) throw new Refused('no_seat');
    if (seat.client && seat.client !== client) dismiss(seat.client, refusal('seat_moved'));
    seat.client = client;
    seat.ack = 0;
    seat.absence.clear();
    if (this.source === 'quick' || this.awaitsFixture) seat.ready = true;
    this.settle();
  }

  /** Keeps a seat whose connection is gone, for a while. */
  hold(seat: PlayerSeat): void {
    seat.client = undefined;
    this.awaitReturn(seat, HOLD_MS);
    this.listener.changed();
  }

  /** Gives a seat up, which in a match is a loss. A connected player is told the reason. */
  vacate(seat: PlayerSeat, reason?: Refusal): void {
    if (seat.client && reason) dismiss(seat.client, reason);
    if (this.awaitsFixture) {
      this.hold(seat);
      return;
    }
    this.clear(seat);
    if (this.awaitsQuickMatch) {
      this.listener.calledOff(this.seating.players);
      return;
    }
    this.machine.forfeit(this.seating.seats.indexOf(seat));
    if (this.machine.phase === 'waiting') this.seating.closeGaps();
    this.settle();
  }

  setReady(client: Client, ready: boolean): void {
    const seat = this.seatOf(client);
    // Quick match needs no ready, and a program that sends one anyway has done no wrong.
    if (this.machine.running || this.awaitsQuickMatch || this.awaitsFixture) return;
    if (this.fixture) throw new Refused('tournament_room');
    if (ready) this.checkLoadout(seat.loadout);
    seat.ready = ready;
    this.settle();
  }

  setLoadout(client: Client, loadout: unknown): void {
    const seat = this.seatOf(client);
    if (this.machine.running) throw new Refused('match_running');
    this.checkLoadout(loadout);
    seat.loadout = loadout;
  }

  resign(client: Client): void {
    const seat = this.seatOf(client);
    if (!this.machine.running) throw new Refused('not_playing');
    this.machine.forfeit(this.seating.seats.indexOf(seat));
  }

  act(client: Client, { input, seq, tick }: ClientMessages['action']): void {
    const seat = this.seatOf(client);
    if (!seat.inputRation.take()) throw new Refused('too_fast', { limit: LIMITS.inputsPerSecond });
    this.machine.act({ input, seq, tick, seat: this.seating.seats.indexOf(seat), client });
  }

  seatOf(client: Client): PlayerSeat {
    const seat = this.seating.ofClient(client);
    if (!seat) throw new Refused('not_seated');
    return seat;
  }

  begin(): void {
    if (this.machine.running || this.storing) throw new Refused('match_running');
    const [unfit] = this.unfit();
    if (unfit) throw new Refused('loadout_unfit', { username: unfit.player.username });
    this.reopen();
    const { plan, source, seating } = this;
    this.machine.begin({
      id: this.fixture?.matchId ?? randomUUID(),
      plan,
      content: this.parts.gameContent.contentOf(this.parts.game),
      source,
      seats: [...seating.seats],
      unratedReason: this.unratedReason ?? (seating.count === 1 ? 'alone' : undefined),
      startedAt: this.parts.clock.now(),
    });
  }

  /** Takes up a match where its journal left it. */
  resume(rebuilt: Rebuilt): void {
    const { seating } = this;
    const { opening, claim, match } = rebuilt;
    const { plan, source, unratedReason, startedAt } = opening;
    this.plan = plan;
    seating.restore(rebuilt);
    this.comeback = new Comeback(this, this.parts.clock, () => {
      this.comeback = undefined;
      for (const seat of seating.players) if (!seat.client) this.awaitReturn(seat, HOLD_MS);
    });
    const terms = { id: claim.id, plan, source, unratedReason, startedAt };
    this.machine.begin(
      { ...terms, seats: [...seating.seats], content: match.config.content },
      rebuilt,
    );
  }

  /** Stops all timers. Nobody forfeits: a room's closing is not their leaving. */
  close(): void {
    this.comeback?.stop();
    this.comeback = undefined;
    this.machine.stop();
    for (const seat of this.seating.players) this.clear(seat);
  }

  /** Until its match begins, a tournament keeps the seats and decides how long to wait. */
  get awaitsFixture(): boolean {
    return this.fixture !== undefined && this.machine.phase === 'waiting';
  }

  private get awaitsQuickMatch(): boolean {
    return this.source === 'quick' && this.machine.phase === 'waiting';
  }

  private checkLoadout(loadout: unknown): void {
    this.parts.gameContent.check(this.parts.game, loadout, this.plan.settings);
  }

  /** Those whose loadouts no longer hold, since the settings or the game's content have changed. */
  private unfit(): PlayerSeat[] {
    const { gameContent, game } = this.parts;
    return this.seating.players.filter(({ loadout }) =>
      gameContent.refusalOf(game, loadout, this.plan.settings),
    );
  }

  private seat(entrant: Entrant): void {
    this.awaitReturn(this.seating.addPlayer(entrant), ARRIVAL_MS);
  }

  private awaitReturn(seat: PlayerSeat, ms: number): void {
    if (this.awaitsFixture) return;
    seat.absence.set(this.awaitsQuickMatch ? QUICK_ARRIVAL_MS : ms, () => {
      this.vacate(seat);
    });
  }

  private clear(seat: PlayerSeat): void {
    seat.absence.clear();
    seat.client = undefined;
    seat.ready = false;
    seat.vacated = true;
    this.listener.vacated(seat.player);
  }

  private reopen(): void {
    this.machine.reopen();
    this.seating.closeGaps();
  }

  /** Shows a change, and starts the match if that was all that it waited for. */
  private settle(): void {
    this.listener.changed();
    this.comeback?.review();
    const { players, count } = this.seating;
    if (this.machine.running || this.storing || players.length === 0) return;
    // A rematch is among whoever stayed; a first match waits for a full room.
    const enough = Math.min(this.parts.game.manifest.metadata.minPlayers, this.plan.maxPlayers);
    const needed = this.machine.phase === 'finished' ? enough : this.plan.maxPlayers;
    if (count < needed || !players.every((seat) => seat.ready && seat.client)) return;
    const unfit = this.unfit();
    for (const seat of unfit) {
      seat.ready = false;
      seat.client?.send('refused', refusal('loadout_unfit', { username: seat.player.username }));
    }
    if (unfit.length === 0) this.begin();
    else if (this.awaitsQuickMatch) this.listener.calledOff(players.filter((seat) => seat.ready));
    else this.listener.changed();
  }

  private afterMatch(): void {
    this.source = 'room';
    for (const seat of this.seating.players) seat.ready = false;
    this.listener.changed();
  }
}
