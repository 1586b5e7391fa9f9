import type { Client } from '@colyseus/core';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { ClientMessages, RoomMessages } from '#shared/protocol/messages';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { InstalledGame } from '../games/catalog.ts';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { Results } from '../matches/results.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { dismiss } from '../sockets/dismiss.ts';
import type { Logger } from '../telemetry/logger.ts';
import { SECOND, type Clock } from '../time/clock.ts';
import type { Ticker } from '../time/ticker.ts';
import { entrantFor, type Entrant } from './entrant.ts';
import type { LiveMatch } from './live-match.ts';
import { PhaseMachine, type PhaseListener } from './phase-machine.ts';
import { unratedReason } from './rating-policy.ts';
import { fewestSeats, type RoomPlan } from './room-plan.ts';
import type { PlayerSeat } from './seat.ts';
import { Seating } from './seating.ts';
import type { Engagement } from './whereabouts.ts';

/** How long a new seat waits for its player's socket. Colyseus's reservation lasts as long. */
const ARRIVAL_MS = 15 * SECOND;
/** Shorter in a quick match, where the others wait with nothing to do. */
const QUICK_ARRIVAL_MS = 10 * SECOND;
/** How long a seat is held for a player whose connection dropped. */
const HOLD_MS = 60 * SECOND;

/** How a room begins. Plain JSON. */
export interface Opening {
  code: string;
  plan: RoomPlan;
  source: FinishedMatch['source'];
  /** Seated from the start; outside quick match the first is the host. */
  entrants: Entrant[];
}

export interface TableParts {
  clock: Clock;
  ticker: Ticker;
  logger: Logger;
  ratings: Ratings;
  results: Results;
}

/** What a table needs from the room that it stands in. */
export interface TableOutlet {
  publish(facts: RoomFacts, view?: object): void;
  publishTick(tick: number, view: object): void;
  broadcast<Type extends keyof RoomMessages>(type: Type, payload: RoomMessages[Type]): void;
  vacated(player: Entrant): void;
  /** A quick match cannot begin, and these are still waiting for it. */
  calledOff(waiting: readonly PlayerSeat[]): void;
  deserted(): void;
}

/** One room's people and matches: who may sit, when play starts, and what leaving means. */
export class Table implements PhaseListener {
  readonly seating: Seating;
  private readonly machine: PhaseMachine;
  private readonly plan: RoomPlan;
  /** Only a quick match's first match counts as one; a rematch there is like any room's. */
  private source: FinishedMatch['source'];
  /** The last result's way to the database. The next match waits for the new ratings. */
  storing: Promise<void> | undefined;

  constructor(
    private readonly game: InstalledGame,
    private readonly opening: Opening,
    private readonly parts: TableParts,
    private readonly outlet: TableOutlet,
  ) {
    this.plan = opening.plan;
    this.source = opening.source;
    this.machine = new PhaseMachine(game.handler, parts, this);
    this.seating = new Seating(parts.clock);
    for (const entrant of opening.entrants) this.seat(entrant);
    for (const level of this.plan.bots) this.seating.addBot(level);
  }

  /** Gives the player a seat, unless they have one. */
  admit(entrant: Entrant): void {
    if (this.seating.ofPlayer(entrant.id)) return;
    if (this.machine.running) throw new Refused('match_running');
    if (this.seating.count >= this.plan.maxPlayers) throw new Refused('room_full');
    this.reopen();
    this.seat(entrant);
    this.changed();
  }

  engagementOf(playerId: string): Engagement {
    if (!this.seating.ofPlayer(playerId) || this.machine.phase === 'finished') return 'none';
    return this.machine.running ? 'playing' : 'seated';
  }

  /** The seat goes to the newest socket, and an older one is told. */
  connect(client: Client, playerId: string): void {
    const seat = this.seating.ofPlayer(playerId);
    if (!seat) throw new Refused('no_seat');
    if (seat.client && seat.client !== client) dismiss(seat.client, refusal('seat_moved'));
    seat.client = client;
    seat.absence.clear();
    if (this.source === 'quick') seat.ready = true;
    this.changed();
    this.startIfReady();
  }

  /** A socket that no longer has the seat, such as the one from before a reload, changes nothing. */
  disconnect(client: Client, how: 'left' | 'dropped'): void {
    const seat = this.seating.ofClient(client);
    if (!seat) return;
    seat.client = undefined;
    if (how === 'left') {
      this.vacate(seat);
    } else {
      this.awaitReturn(seat, this.awaitsQuickMatch ? QUICK_ARRIVAL_MS : HOLD_MS);
      this.changed();
    }
  }

  release(playerId: string): void {
    const seat = this.seating.ofPlayer(playerId);
    if (!seat) return;
    if (seat.client) dismiss(seat.client, refusal('seat_moved'));
    this.vacate(seat);
  }

  setReady(client: Client, ready: boolean): void {
    const seat = this.seatOf(client);
    // Quick match needs no ready, and a program that sends one anyway has done no wrong.
    if (this.machine.running || this.awaitsQuickMatch) return;
    seat.ready = ready;
    this.changed();
    this.startIfReady();
  }

  /** The host starts before the room is full. */
  start(client: Client): void {
    if (this.seatOf(client) !== this.host) throw new Refused('not_host');
    if (this.machine.running || this.storing) throw new Refused('match_running');
    const min = fewestSeats(this.game);
    if (this.seating.count < min) throw new Refused('not_enough_players', { min });
    this.begin();
  }

  resign(client: Client): void {
    const seat = this.seatOf(client);
    if (!this.machine.running) throw new Refused('not_playing');
    this.machine.forfeit(this.seating.seats.indexOf(seat));
  }

  act(client: Client, action: ClientMessages['action']): void {
    const seat = this.seatOf(client);
    if (!seat.inputRation.take()) throw new Refused('too_fast', { limit: LIMITS.inputsPerSecond });
    this.machine.act(this.seating.seats.indexOf(seat), action);
  }

  /** Stops all timers. Nobody forfeits: a room's closing is not their leaving. */
  close(): void {
    this.machine.stop();
    for (const seat of this.seating.players) {
      seat.absence.clear();
      seat.client = undefined;
      seat.vacated = true;
      this.outlet.vacated(seat.player);
    }
  }

  changed(): void {
    this.outlet.publish(this.facts());
  }

  began({ match }: LiveMatch): void {
    this.outlet.publish(this.facts(), match.view());
  }

  advanced({ match }: LiveMatch, events: readonly GameEvent[]): void {
    for (const event of events) this.outlet.broadcast('event', { ...event, tick: match.tick });
    this.outlet.publishTick(match.tick, match.view());
  }

  refused(seatNumber: number, reason: Refusal): void {
    const seat = this.seating.seats[seatNumber];
    if (seat?.kind === 'player') seat.client?.send('refused', reason);
  }

  finished(match: FinishedMatch): void {
    this.storing = this.store(match).finally(() => {
      this.storing = undefined;
      this.changed();
      this.startIfReady();
    });
    this.afterMatch();
  }

  failed(error: unknown): void {
    const matchId = this.machine.live?.id;
    this.parts.logger.error({ err: error, matchId }, 'A game threw, so its match ends unrated');
    this.afterMatch();
    this.outlet.broadcast('aborted', refusal('match_failed'));
  }

  private get host(): PlayerSeat | undefined {
    return this.opening.source === 'quick' ? undefined : this.seating.players[0];
  }

  private get awaitsQuickMatch(): boolean {
    return this.source === 'quick' && this.machine.phase === 'waiting';
  }

  private seatOf(client: Client): PlayerSeat {
    const seat = this.seating.ofClient(client);
    if (!seat) throw new Refused('not_seated');
    return seat;
  }

  private seat(entrant: Entrant): void {
    const seat = this.seating.addPlayer(entrant);
    this.awaitReturn(seat, this.awaitsQuickMatch ? QUICK_ARRIVAL_MS : ARRIVAL_MS);
  }

  private awaitReturn(seat: PlayerSeat, ms: number): void {
    seat.absence.set(ms, () => {
      this.vacate(seat);
    });
  }

  private vacate(seat: PlayerSeat): void {
    seat.absence.clear();
    seat.client = undefined;
    seat.ready = false;
    seat.vacated = true;
    this.outlet.vacated(seat.player);
    if (this.awaitsQuickMatch) {
      this.outlet.calledOff(this.seating.players);
      return;
    }
    this.machine.forfeit(this.seating.seats.indexOf(seat));
    if (this.machine.phase === 'waiting') this.seating.closeGaps();
    this.changed();
    this.startIfReady();
    this.closeIfDeserted();
  }

  private closeIfDeserted(): void {
    if (this.seating.players.length === 0 && !this.machine.running) this.outlet.deserted();
  }

  private reopen(): void {
    this.machine.reopen();
    this.seating.closeGaps();
  }

  private startIfReady(): void {
    const { players, count } = this.seating;
    if (this.machine.running || this.storing || players.length === 0) return;
    // A rematch is among whoever stayed; a first match waits for a full room.
    const enough = Math.min(this.game.manifest.metadata.minPlayers, this.plan.maxPlayers);
    const needed = this.machine.phase === 'finished' ? enough : this.plan.maxPlayers;
    if (count >= needed && players.every((seat) => seat.ready && seat.client)) this.begin();
  }

  private begin(): void {
    this.reopen();
    const { plan, source, seating } = this;
    this.machine.begin({
      plan,
      source,
      seats: [...seating.seats],
      unratedReason:
        unratedReason(this.game.handler.rules, plan, seating, source) ??
        (seating.count === 1 ? 'alone' : undefined),
      startedAt: this.parts.clock.now(),
    });
  }

  private afterMatch(): void {
    this.source = 'room';
    for (const seat of this.seating.players) seat.ready = false;
    this.changed();
    this.closeIfDeserted();
  }

  private async store(match: FinishedMatch): Promise<void> {
    const { results, ratings, logger } = this.parts;
    try {
      const result = await results.store(match);
      for (const seat of this.seating.players) {
        seat.player = await entrantFor(seat.player, match.game, ratings);
      }
      this.outlet.broadcast('result', result);
    } catch (error) {
      logger.error({ err: error, matchId: match.id }, 'A result could not be stored');
      this.outlet.broadcast('aborted', refusal('internal_error'));
    }
  }

  private facts(): RoomFacts {
    const { plan, seating } = this;
    const { phase, countdown, live, running } = this.machine;
    const reason = running
      ? running.terms.unratedReason
      : unratedReason(this.game.handler.rules, plan, seating, this.source);
    return {
      phase,
      countdown,
      code: this.opening.code,
      name: plan.name,
      host: this.host?.player.username ?? '',
      private: plan.private,
      maxPlayers: plan.maxPlayers,
      timeLimit: plan.timeLimit,
      settings: JSON.stringify(plan.settings),
      rated: reason === undefined,
      unratedReason: reason,
      matchId: live?.id ?? '',
      tick: live?.match.tick ?? 0,
      seedHash: live?.seedHash ?? '',
      seats: seating.seats.map((seat) => seat.view()),
    };
  }
}
