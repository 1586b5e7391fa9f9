import { randomUUID } from 'node:crypto';
import { at } from '#shared/kit/at';
import type { Outcome } from '#shared/kit/rules';
import type { TournamentView } from '#shared/protocol/tournaments';
import type { Database } from '../database/database.ts';
import { Queue } from '../database/queue.ts';
import { readResult } from '../matches/read-result.ts';
import type { Logger } from '../telemetry/logger.ts';
import { SECOND } from '../time/clock.ts';
import { Timer } from '../time/timer.ts';
import type { Series } from './series.ts';
import { inSeatOrder, Stagings, type StagingParts } from './stagings.ts';
import type { TournamentStore } from './tournament-store.ts';
import { viewOf } from './tournament-view.ts';
import type { Tournament } from './tournament.ts';

const RETRY_MS = 5 * SECOND;

export interface DirectorParts extends StagingParts {
  database: Database;
  store: TournamentStore;
  logger: Logger;
}

/** Runs one tournament: makes each change in turn, stores it, and stages the games that are then due. */
export class Director {
  readonly stagings: Stagings;
  private readonly turns = new Queue();
  private readonly retry: Timer;
  private shown: TournamentView | undefined;
  private stopped = false;

  constructor(
    readonly tournament: Tournament,
    private readonly parts: DirectorParts,
  ) {
    this.retry = new Timer(parts.clock);
    this.stagings = new Stagings(tournament.facts, parts, {
      overdue: (matchId) => {
        this.unprompted(() => this.countNoShows(matchId));
      },
      duelled: (matchId, outcome) => {
        this.unprompted(() => this.count(matchId, outcome, false));
      },
    });
  }

  /** Waits for the changes under way, so that it never shows half of one. */
  view(): Promise<TournamentView> {
    return this.turns.run(() =>
      Promise.resolve((this.shown ??= viewOf(this.tournament, this.stagings))),
    );
  }

  change(apply: (tournament: Tournament) => Promise<void> | void): Promise<void> {
    return this.turns.run(async () => {
      if (this.stopped) return;
      const wasPaused = this.tournament.facts.status === 'paused';
      await apply(this.tournament);
      this.shown = undefined;
      if (wasPaused && this.tournament.facts.status === 'running') this.stagings.waitAgain();
      await this.followUp().catch((error: unknown) => {
        this.retry.set(RETRY_MS, () => {
          this.unprompted(() => undefined);
        });
        throw error;
      });
    });
  }

  /** A change that nobody is waiting for. */
  unprompted(apply: (tournament: Tournament) => Promise<void> | void): void {
    this.change(apply).catch((error: unknown) => {
      this.parts.logger.error(
        { err: error, tournamentId: this.tournament.facts.id },
        'A tournament could not move on',
      );
    });
  }

  /** A room's match is over. */
  ended(matchId: string, outcome: Outcome | null): void {
    this.unprompted(() => this.count(matchId, outcome, outcome !== null));
  }

  /** After a restart: counts the games that were stored, and has the others played again. */
  resume(): Promise<void> {
    return this.change(async ({ contest }) => {
      for (const matchId of contest?.open.flatMap(({ playing }) => playing ?? []) ?? []) {
        const result = await this.parts.database.read((queries) => readResult(queries, matchId));
        if (result) await this.count(matchId, result.players, true);
      }
    });
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.turns.run(() => {
      this.retry.clear();
      for (const matchId of this.stagings.matchIds) this.stagings.forget(matchId);
      return Promise.resolve();
    });
  }

  private seatsOf({ seeds }: Series): number[] {
    return inSeatOrder(seeds, (seed) => at(this.tournament.entrants, seed).bot !== null);
  }

  /** A game that failed counts as a draw, so that a broken game cannot hold the tournament up for ever. */
  private async count(matchId: string, outcome: Outcome | null, recorded: boolean): Promise<void> {
    const { contest } = this.tournament;
    const series = contest?.seriesPlaying(matchId);
    if (!contest || !series || this.tournament.isOver) return;
    const seats = this.seatsOf(series);
    const [first, second] = series.seeds.map((seed) => outcome?.[seats.indexOf(seed)]);
    const lead = (second?.place ?? 0) - (first?.place ?? 0);
    this.stagings.forget(matchId);
    await contest.report(matchId, {
      matchId: recorded ? matchId : null,
      winner: lead === 0 ? null : series.seeds[lead > 0 ? 0 : 1],
      scores: [first?.score ?? 0, second?.score ?? 0],
    });
  }

  private async countNoShows(matchId: string): Promise<void> {
    const { contest, entrants, facts } = this.tournament;
    const series = contest?.seriesPlaying(matchId);
    if (!contest || !series || facts.status !== 'running') return;
    const came = await this.stagings.stopWaiting(matchId);
    if (!came) return;
    const arrived = series.seeds.filter((seed) => {
      const { bot, playerId } = at(entrants, seed);
      return bot !== null || came.some((id) => id === playerId);
    });
    await contest.noShow(matchId, arrived);
  }

  /** A game's id is stored before its room opens, so that a restart can find its result. */
  private async followUp(): Promise<void> {
    const { tournament, stagings } = this;
    const { contest, entrants } = tournament;
    tournament.finishIfDecided();
    for (const matchId of stagings.matchIds) {
      if (tournament.isOver || !contest?.seriesPlaying(matchId)) await stagings.callOff(matchId);
    }
    const open = contest && tournament.facts.status === 'running' ? contest.open : [];
    const due = open
      .filter(({ playing }) => playing === undefined || !stagings.has(playing))
      .map((series) => ({ series, matchId: randomUUID() }));
    for (const { series, matchId } of due) contest?.begin(series, matchId);
    await this.parts.store.save(tournament);
    for (const { series, matchId } of due) {
      await stagings.open(
        matchId,
        this.seatsOf(series).map((seed) => at(entrants, seed)),
      );
    }
  }
}
