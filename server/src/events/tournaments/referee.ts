import type { Outcome } from '#shared/kit/rules';
import type { Database } from '#server/platform/database/database';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { callRoom } from '#server/platform/sockets/call-room';
import { traceGames, type Trace } from './game-traces.ts';
import type { Stagings } from './stagings.ts';
import type { Tournament } from './tournament.ts';

/** Decides what has become of the games that a tournament has under way. */
export class Referee {
  /** What leaves no result in the database: a duel's outcome, or null for a game that failed. */
  private readonly heard = new Map<string, Outcome | null>();
  /** Games whose room was done at the last look, with no result stored. */
  private doubted = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly stagings: Stagings,
  ) {}

  hear(matchId: string, outcome: Outcome | null): void {
    this.heard.set(matchId, outcome);
  }

  /** Call only after a save, so that one that fails loses no result. */
  keepOnly(matchIds: readonly string[]): void {
    for (const matchId of this.heard.keys())
      if (!matchIds.includes(matchId)) this.heard.delete(matchId);
  }

  /**
   * Counts the games that have ended, and strikes out those that are to be played again.
   *
   * @returns the ids of the games whose rooms wait for their players
   */
  async review(tournament: Tournament, matchIds: string[]): Promise<string[]> {
    const traces = await this.trace(matchIds);
    const waiting: string[] = [];
    for (const matchId of matchIds) {
      const trace = traces.get(matchId);
      const heard = this.heard.get(matchId);
      if (trace?.at === 'result' && !trace.result.abandoned) {
        await tournament.count(
          matchId,
          trace.result.players.map(({ place, score }) => ({ place: place ?? 0, score })),
          true,
        );
      } else if (heard !== undefined) {
        await tournament.count(matchId, heard, false);
      } else if (this.isLost(matchId, trace)) {
        await tournament.contest?.strikeOut(matchId);
      } else if (trace?.at === 'room' && trace.phase === 'waiting') {
        waiting.push(matchId);
      }
    }
    return waiting;
  }

  /** For the regular look alone: between two of them, a result that was on its way has arrived. */
  async strikeOutSilent(tournament: Tournament): Promise<void> {
    const done = [...(await this.trace(tournament.playing))].flatMap(([matchId, trace]) =>
      trace.at === 'room' && trace.phase === 'finished' && !this.heard.has(matchId) ? matchId : [],
    );
    for (const matchId of done)
      if (this.doubted.has(matchId)) await tournament.contest?.strikeOut(matchId);
    this.doubted = new Set(done);
  }

  /** Closes the room if its match has not begun, and gives the series to whoever had come. */
  async countNoShows(tournament: Tournament, matchId: string): Promise<void> {
    const { contest, entrants, facts } = tournament;
    const series = contest?.seriesPlaying(matchId);
    if (!series || facts.status !== 'running' || !this.stagings.isAwaited(matchId)) return;
    const trace = (await this.trace([matchId])).get(matchId);
    if (trace?.at !== 'room') return;
    const came = await callRoom<GameRoomCalls, 'stopWaiting'>(trace.roomId, 'stopWaiting', []);
    if (!came) return;
    const arrived = series.seeds.filter(
      (seed) => entrants[seed]?.bot !== null || came.some((id) => id === entrants[seed]?.playerId),
    );
    await contest?.noShow(matchId, arrived);
  }

  private isLost(matchId: string, trace: Trace | undefined): boolean {
    return trace ? trace.at === 'result' : !this.stagings.isDuel(matchId);
  }

  private trace(matchIds: string[]): Promise<Map<string, Trace>> {
    return this.database.read((queries) => traceGames(queries, matchIds));
  }
}
