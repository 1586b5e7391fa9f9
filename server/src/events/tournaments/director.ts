import pLimit from 'p-limit';
import { Refused } from '#shared/protocol/errors';
import type { TournamentView } from '#shared/protocol/tournaments';
import { isOutage } from '#server/platform/database/failures';
import type { Bans } from '#server/people/bans/bans';
import type { ScheduledMatchEnd } from '#server/play/rooms/scheduled-match';
import type { Logger } from '#server/platform/telemetry/logger';
import { PeriodicJob } from '#server/platform/time/periodic-job';
import { SECOND } from '#server/platform/time/clock';
import { confirm, Deposed, type Mandate } from './ownership.ts';
import { Referee } from './referee.ts';
import { callRoll, removeBanned } from './roll-call.ts';
import { RunningOrder, type RunningOrderParts } from './running-order.ts';
import { Stagings, type StagingParts } from './stagings.ts';
import type { TournamentStore } from './tournament-store.ts';
import { viewOf } from './tournament-view.ts';
import type { Tournament } from './tournament.ts';

const WATCH_MS = 3 * SECOND;

export interface DirectorParts extends StagingParts, RunningOrderParts {
  bans: Bans;
  store: TournamentStore;
  logger: Logger;
}

type Change = (tournament: Tournament) => Promise<unknown> | undefined;

/** Runs one tournament: makes each change in turn, stores it, and stages the games that are then due. */
export class Director {
  /** It was taken over, or its process is stopping. */
  retired = false;
  private readonly stagings: Stagings;
  private readonly referee: Referee;
  private readonly order: RunningOrder;
  private readonly serially = pLimit(1);
  private readonly watch: PeriodicJob;
  private shown: TournamentView | undefined;
  /** The tournament holds a change that was not stored, and is to be loaded again. */
  private spoilt = false;
  /** Whether anyone has looked since the last round of the watch. */
  private watched = true;

  constructor(
    readonly mandate: Mandate,
    private tournament: Tournament,
    private readonly parts: DirectorParts,
  ) {
    this.stagings = new Stagings(tournament.facts, parts, {
      overdue: (matchId) => {
        this.unprompted((current) => this.referee.countNoShows(current, matchId));
      },
      duelled: (matchId, outcome) => {
        this.referee.hear(matchId, outcome);
        this.unprompted((current) => this.referee.review(current, [matchId]));
      },
    });
    this.referee = new Referee(parts.database, this.stagings);
    this.order = new RunningOrder(mandate, this.stagings, parts);
    this.watch = new PeriodicJob(parts, WATCH_MS, this.lookAround.bind(this));
    void this.watch.start();
  }

  get isIdle(): boolean {
    return !this.tournament.isUnderWay && !this.spoilt;
  }

  /** Waits for the changes under way, so that it never shows half of one. */
  view(): Promise<TournamentView> {
    this.watched = true;
    return this.serially(() => this.show());
  }

  /** It fails only if nothing was stored. */
  change(apply: Change): Promise<TournamentView> {
    return this.serially(async () => {
      await this.commit(apply);
      return this.show().catch(() => viewOf(this.tournament, new Map()));
    });
  }

  /** A room's match is over. Its result counts from the database, even if it gets there only later. */
  ended({ matchId, failed }: ScheduledMatchEnd): void {
    if (failed) this.referee.hear(matchId, null);
    this.unprompted((tournament) => this.referee.review(tournament, [matchId]));
  }

  /** A player may have been deleted, banned or renamed. */
  evicted(playerId: string): void {
    if (this.tournament.people.includes(playerId)) this.unprompted(this.checkPeople.bind(this));
  }

  async stop(): Promise<void> {
    this.retired = true;
    await this.watch.stop();
    await this.serially(() => Promise.resolve());
    this.stagings.keepOnly([]);
  }

  private async show(): Promise<TournamentView> {
    return (this.shown ??= await this.parts.store.viewOf(await this.current()));
  }

  private async current(): Promise<Tournament> {
    if (this.spoilt) this.tournament = await this.parts.store.load(this.mandate.id);
    this.spoilt = false;
    return this.tournament;
  }

  /** Finds what a lost message, a failed save or a dead process has kept from it. */
  private async lookAround(): Promise<void> {
    if (this.isIdle && !this.watched) return;
    this.watched = false;
    await this.serially(async () => {
      let waiting: string[] = [];
      await this.commit(async (tournament) => {
        await this.referee.strikeOutSilent(tournament);
        waiting = await this.referee.review(tournament, tournament.playing);
        await this.checkPeople(tournament);
      });
      await this.order.resumeWaits(this.tournament, waiting).catch(this.setBack);
    });
  }

  private async checkPeople(tournament: Tournament): Promise<void> {
    await callRoll(tournament, this.parts.database);
    if (tournament.isUnderWay) await removeBanned(tournament, this.parts.bans);
  }

  private unprompted(apply: Change): void {
    this.serially(() => this.commit(apply)).catch(this.setBack);
  }

  private async commit(apply: Change): Promise<void> {
    const { database, store } = this.parts;
    if (this.retired) throw new Deposed();
    let due: string[];
    try {
      await database.read((queries) => confirm(queries, this.mandate));
      const tournament = await this.current();
      const { playing } = tournament;
      this.shown = undefined;
      await apply(tournament);
      tournament.finishIfDecided();
      due = this.order.draw(tournament);
      this.order.callOff(await store.save(tournament, this.mandate, tournament.droppedOf(playing)));
    } catch (error) {
      this.spoilt ||= this.tournament.unsaved;
      if (!(error instanceof Refused) || isOutage(error)) this.stagings.suspendWaits();
      if (error instanceof Deposed) void this.stop();
      throw error;
    }
    const { playing, facts } = this.tournament;
    this.referee.keepOnly(playing);
    this.stagings.keepOnly(playing);
    if (facts.status === 'paused') this.stagings.suspendWaits();
    await this.order.open(this.tournament, due).catch(this.setBack);
  }

  /** The next round of the watch makes up for it. */
  private readonly setBack = (error: unknown): void => {
    this.stagings.suspendWaits();
    if (isOutage(error)) return;
    const tournamentId = this.mandate.id;
    this.parts.logger.error({ err: error, tournamentId }, 'A tournament could not move on');
  };
}
