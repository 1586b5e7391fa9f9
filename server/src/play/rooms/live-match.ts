import type { Client } from '@colyseus/core';
import { at } from '#shared/kit/at';
import { endingOf } from '#shared/kit/ending';
import { HostedMatch } from '#shared/kit/hosted-match';
import { isParty } from '#shared/kit/modes';
import type { InjectedEvent } from '#shared/kit/record';
import type { Outcome, Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import type { MatchResult } from '#shared/protocol/matches';
import type { ClientMessages, RoomMessages } from '#shared/protocol/messages';
import { COUNTDOWN_SECONDS, type Phase } from '#shared/protocol/phase';
import type { Platform } from '#server/platform/platform';
import type { Peer } from '#server/platform/sockets/reservations';
import { isoOf, SECOND, Timer, type Cancel } from '#server/platform/time/clock';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { Ratings } from '#server/records/ratings/ratings';
import type { JournalPage } from '../journal/journal-page.ts';
import { MatchMoved } from '../journal/journal-store.ts';
import type { Journal } from '../journal/journal.ts';
import type { MatchOpening } from '../journal/match-opening.ts';
import type { Rebuilt } from '../journal/recovery.ts';
import type { ResultKeeper } from '../journal/result-keeper.ts';
import { ratedPlayerOf } from '../registry/rated-player.ts';
import { isScoreAttack } from '../registry/room-plan.ts';
import { BotClient } from './bot-client.ts';
import { DropCover } from './drop-cover.ts';
import type { PlayerSeat, Seat } from './seating.ts';
import type { StateSync } from './state-sync.ts';

const EVENTS_KEPT = 50;

/** An action, with the seat and the socket that it came from. */
type SentAction = ClientMessages['action'] & { seat: number; client: Peer };

/** What a match is played for. The journal keeps it. */
type Terms = Pick<MatchOpening, 'room' | 'plan' | 'source' | 'unratedReason' | 'startedAt'>;

/** How a match's end reached the database. `moved`: another process has taken it over. */
export type Ending = 'stored' | 'failed' | 'moved';

/** What a match needs of its room. */
interface MatchRoom {
  readonly sync: StateSync;
  broadcast(type: string, payload: unknown): void;
  /** To bots' streams too. */
  announce(type: string, payload: unknown): void;
  /** The phase or the countdown changed. */
  publish(begun?: LiveMatch): void;
  onMatchEnd(ending: Promise<Ending>): void;
  onGameError(error: unknown): void;
  handOver(): void;
  /** Goes on, unless something else keeps the match paused. */
  resumeIfFree(): void;
}

export interface MatchParts extends Pick<Platform, 'clock' | 'logger' | 'ticker'> {
  game: InstalledGame;
  journal: Journal;
  keeper: ResultKeeper;
  ratings: Ratings;
  gameContent: GameContent;
}

/** A match on the server: it counts down, ticks, shows each step to its room and stores its result. */
export class LiveMatch extends HostedMatch<SentAction> {
  phase: Exclude<Phase, 'waiting'> = 'paused';
  countdown = 0;
  /** The latest events that anyone may hear. */
  readonly recentEvents: RoomMessages['event'][] = [];
  readonly seedHash = this.match.seedHash;
  readonly isParty: boolean;
  readonly isScoreAttack: boolean;
  readonly drops: DropCover;
  private readonly page: JournalPage;
  private readonly timer: Timer;
  private stopTicking: Cancel | undefined;
  /** Held back, with all that the inputs led to, until a turn-based match's moves are journaled. */
  private readonly heldAnswers: [SentAction, Refusal | undefined][] = [];

  private absentAtEnd = new Set<Seat>();
  private readonly lostSeats = new Set<number>();
  private abandoned = false;
  private hasBotAccounts = false;
  private result: MatchResult | undefined;

  /** It stays paused until `resume`. */
  constructor(
    readonly id: string,
    readonly terms: Terms,
    readonly seats: Seat[],
    private readonly room: MatchRoom,
    private readonly parts: MatchParts,
    rebuilt?: Rebuilt,
  ) {
    const { game, gameContent, journal } = parts;
    const lineup = seats.map((seat) =>
      seat.kind === 'bot' ? { bot: seat.level } : { loadout: seat.loadout },
    );
    const content = gameContent.contentOf(game);
    const teams = terms.plan.teams ? seats.map(({ team = 0 }) => team) : undefined;
    super(game.handler, { ...terms.plan, seats: lineup, teams, content }, rebuilt?.match);
    this.isParty = isParty(game.manifest.metadata, terms.plan.settings) && !terms.room.fixture;
    this.isScoreAttack = isScoreAttack(game, terms.plan, seats.length);
    this.timer = new Timer(parts.clock);
    this.drops = new DropCover(this, parts.clock, room.resumeIfFree.bind(room));
    this.page = rebuilt
      ? journal.open(rebuilt.claim, this.match)
      : journal.open({ id, epoch: 1 }, this.match, this.opening());
    this.page.onMoved = room.handOver.bind(room);
  }

  /** Shows the match to its room for the first time. */
  begin(phase: 'paused' | 'countdown'): void {
    const { source, unratedReason } = this.terms;
    const facts = { matchId: this.id, source, seats: this.seats.length, rated: !unratedReason };
    this.parts.logger.info(facts, 'A match began');
    this.guarded(() => {
      if (this.content) this.room.broadcast('content', this.content);
      if (phase === 'countdown') this.countDown(COUNTDOWN_SECONDS);
      this.room.publish(this);
    });
  }

  /** Stops its clock until `resume`. */
  pause(): void {
    this.stop();
    this.phase = 'paused';
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    if (this.match.outcome) this.change(() => undefined);
    else this.countDown(COUNTDOWN_SECONDS);
    this.room.publish();
  }

  /** Sends a new socket what is not in the schema, and its seat's secrets. */
  greet(client: Client | BotClient, seat?: PlayerSeat): void {
    if (this.content) client.send('content', this.content);
    if (!seat || !this.seats.includes(seat)) return;
    this.room.sync.reveal(client, this.seats.indexOf(seat));
    // Their connection may have been down when it was announced.
    const isNews = this.absentAtEnd.delete(seat) || !(client instanceof BotClient);
    if (this.result && isNews) client.send('result', this.result);
  }

  /** Sends each bot account its seat's views, while it can move. Call it whenever a seat has changed hands. */
  showToBots(): void {
    this.hasBotAccounts = false;
    for (const [index, seat] of this.seats.entries()) {
      if (seat.kind === 'bot' || !(seat.client instanceof BotClient)) continue;
      this.hasBotAccounts = true;
      if (this.phase !== 'playing' || this.match.outcome || !this.match.isSeated(index))
        seat.client.pause();
      else seat.client.show(this.id, this.match, index);
    }
  }

  /** Whether the seat is in this match, and has not given up. */
  isPlaying(seat: Seat): boolean {
    return this.seats.includes(seat) && this.match.isSeated(this.seats.indexOf(seat));
  }

  act(seat: PlayerSeat, client: Peer, { input, seq, tick }: ClientMessages['action']): void {
    if (this.phase !== 'playing') throw new Refused('not_playing');
    if (!this.isPlaying(seat)) throw new Refused('not_seated');
    this.queue({ input, seq, tick, seat: this.seats.indexOf(seat), client });
  }

  /** @param isLost their seat was held for them, and they never came back */
  resign(seat: PlayerSeat, isLost = false): void {
    if (!this.isPlaying(seat)) return;
    const index = this.seats.indexOf(seat);
    if (isLost) this.lostSeats.add(index);
    this.change(() => (this.isParty ? this.match.leave(index) : this.forfeit(index)));
    this.drops.end(index);
  }

  /** Takes someone into a party. The journal gets their name with the command. */
  join(seat: PlayerSeat): void {
    if (!this.seats.includes(seat)) this.seats.push(seat);
    this.page.amend(this.opening());
    this.change(() => this.match.join(this.seats.indexOf(seat)));
  }

  callTime(): void {
    this.change(() => this.match.callTime());
  }

  /** Gives up one seat after another, so that the record has an end, which counts for nothing. */
  abandon(): void {
    if (this.match.outcome) return;
    this.abandoned = true;
    this.change(() => {
      for (const seat of this.seats.keys()) this.forfeit(seat);
    });
  }

  injectEvent(event: InjectedEvent): void {
    if (this.phase === 'finished') throw new Refused('match_over');
    if (this.phase !== 'playing') throw new Refused('not_playing');
    const verdict: { refusal?: Refusal } = { refusal: refusal('match_failed') };
    this.change(() => (verdict.refusal = this.inject(event)));
    if (verdict.refusal) throw new Refused(verdict.refusal);
  }

  /** Ends the match with no result. One that is being handed over stays in the journal. */
  discard(): void {
    if (this.phase !== 'finished') this.page.discard();
    this.stop();
  }

  /** Bulky and fixed, so it travels outside the schema. */
  private get content(): RoomMessages['content'] | undefined {
    const { content } = this.match.config;
    return content === undefined ? undefined : { matchId: this.id, content };
  }

  private opening(): MatchOpening {
    const { game, version, config, seed } = this.match.record();
    const seats = this.seats.map((seat) =>
      seat.kind === 'bot'
        ? { bot: seat.level, username: seat.username }
        : { ...seat.player, loadout: undefined, signIn: undefined },
    );
    return {
      ...this.terms,
      package: this.parts.game.packed?.hash,
      seats,
      record: { game, version, config, seed },
    };
  }

  private countDown(seconds: number): void {
    this.countdown = seconds;
    this.phase = seconds > 0 ? 'countdown' : 'playing';
    if (seconds > 0) {
      this.timer.set(SECOND, () => {
        this.countDown(seconds - 1);
        this.room.publish();
      });
      return;
    }
    const answer: LiveMatch['answer'] = this.match.pace.turnBased
      ? (...given): void => void this.heldAnswers.push(given)
      : this.answer.bind(this);
    const tick = (): void => {
      if (this.step(answer)) this.showOnceSafe();
    };
    this.stopTicking = this.parts.ticker.every(
      this.match.pace.stepMs,
      this.guarded.bind(this, tick),
    );
  }

  private answer({ seat: index, client, seq }: SentAction, reason: Refusal | undefined): void {
    const seat = this.seats[index];
    if (seat?.kind !== 'player' || seat.client !== client) return;
    if (client instanceof BotClient) client.answer(seq ?? 0, reason, this.match);
    else if (reason) client.send('refused', reason);
    if (seq !== undefined) this.room.sync.acknowledge(index, (seat.ack = seq));
  }

  /** Changes the match between two ticks. */
  private change(apply: () => unknown): void {
    this.guarded(() => {
      apply();
      this.showOnceSafe();
    });
  }

  private showOnceSafe(): void {
    if (this.match.pace.turnBased) this.page.onceWritten(this.guarded.bind(this, this.show));
    else this.show();
  }

  private readonly show = (): void => {
    const { match, room } = this;
    if (match.pace.turnBased) for (const held of this.heldAnswers.splice(0)) this.answer(...held);
    for (const { audience, ...event } of match.takeEvents()) {
      const message = { ...event, tick: match.tick };
      if (!audience) {
        if (this.recentEvents.push(message) > EVENTS_KEPT) this.recentEvents.shift();
        room.broadcast('event', message);
      }
      for (const index of audience ?? []) {
        const seat = this.seats[index];
        if (seat?.kind === 'player') seat.client?.send('event', message);
      }
    }
    room.sync.publishMatch(this);
    if (this.hasBotAccounts) this.showToBots();
    if (!match.outcome) return;
    const finished = this.finished(match.outcome);
    this.stop();
    room.onMatchEnd(this.store(finished));
  };

  private finished(outcome: Outcome): FinishedMatch {
    const { plan, source, unratedReason, startedAt } = this.terms;
    const ending = endingOf(this.match);
    const isLost = ending.reason === 'resigned' && this.lostSeats.has(ending.seat ?? -1);
    return {
      id: this.id,
      ending: this.abandoned ? undefined : isLost ? { ...ending, reason: 'disconnected' } : ending,
      game: this.match.rules.id,
      package: this.parts.game.packed?.hash,
      source,
      rated: unratedReason === undefined && !this.abandoned,
      solo: this.isScoreAttack,
      abandoned: this.abandoned,
      private: plan.private,
      classes: plan.classes,
      startedAt: isoOf(startedAt),
      endedAt: isoOf(this.parts.clock.now()),
      seats: this.seats.map((seat, index) => ({
        ...at(outcome, index),
        team: seat.team,
        ...(seat.kind === 'bot'
          ? { playerId: null, username: seat.username, bot: seat.level }
          : { playerId: seat.player.id, username: seat.player.username, bot: null }),
      })),
      record: this.match.record(),
      state: this.match.state,
    };
  }

  /** Makes the result safe, brings the seated players' ratings up to date, and only then announces it. */
  private async store(finished: FinishedMatch): Promise<Ending> {
    const { keeper, logger } = this.parts;
    logger.info({ matchId: this.id, rated: finished.rated }, 'A match ended');
    try {
      await this.page.finish();
      const result = await keeper.keep(finished, this.page.claim.epoch);
      // With the database away, the ratings shown stay as they were.
      if (!result.pending) await this.refreshRatings(finished.game).catch(() => undefined);
      this.absentAtEnd = new Set(
        this.seats.filter((seat) => seat.kind === 'player' && !seat.client),
      );
      this.room.announce('result', (this.result = result));
      return 'stored';
    } catch (error) {
      if (error instanceof MatchMoved) return 'moved';
      logger.error({ err: error, matchId: this.id }, 'A result could not be stored');
      this.page.discard();
      this.room.announce('aborted', refusal('internal_error'));
      return 'failed';
    }
  }

  private async refreshRatings(game: string): Promise<void> {
    for (const seat of this.seats) {
      if (seat.kind === 'bot' || seat.vacated) continue;
      seat.player = await ratedPlayerOf(seat.player, game, this.parts.ratings);
    }
  }

  private stop(): void {
    this.phase = 'finished';
    this.countdown = 0;
    this.timer.clear();
    this.stopTicking?.();
  }

  /** All of a game's code runs in here, so that its faults end its match and nothing else. */
  private guarded(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.discard();
      this.room.onGameError(error);
    }
  }
}
