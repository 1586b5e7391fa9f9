import type { Outcome } from '#shared/kit/rules';
import type { Summons } from '#shared/protocol/tournaments';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';
import { entrantFor, type Entrant } from '#server/play/rooms/entrant';
import type { RoomRunner, RunningRoom } from '#server/play/rooms/room-runner';
import type { Topic } from '#server/platform/sockets/topic';
import { SECOND, type Clock } from '#server/platform/time/clock';
import { Timer } from '#server/platform/time/timer';
import { duel } from './bot-duel.ts';
import type { Competitor, TournamentFacts } from './tournament.ts';

/** Whoever has not come to their room by then forfeits. */
const ARRIVAL_MS = 60 * SECOND;
/** That time is counted down in steps, so that a process that stands still takes one step from it at most. */
const STEP_MS = 5 * SECOND;

export interface StagingParts {
  games: readonly InstalledGame[];
  clock: Clock;
  gameContent: GameContent;
  ratings: Ratings;
  runner: RoomRunner;
  summonses: Topic<{ playerId: string; summons: Summons }>;
}

export interface StagingListener {
  /** The time for arriving is up. */
  overdue(matchId: string): void;
  /** Two bots have played; null when the game failed. */
  duelled(matchId: string, outcome: Outcome | null): void;
}

/** What one director has set going, by match id: duels between bots, and waits for players. */
export class Stagings {
  private readonly duels = new Map<string, AbortController>();
  private readonly arrivals = new Map<string, Timer>();

  constructor(
    private readonly facts: Pick<TournamentFacts, 'game' | 'plan' | 'code'>,
    private readonly parts: StagingParts,
    private readonly listener: StagingListener,
  ) {}

  isDuel(matchId: string): boolean {
    return this.duels.has(matchId);
  }

  isAwaited(matchId: string): boolean {
    return this.arrivals.has(matchId);
  }

  /** @param pair in seat order @returns the room, which two bots do without */
  async open(matchId: string, pair: readonly Competitor[]): Promise<RunningRoom | undefined> {
    const { game: gameId, plan, code } = this.facts;
    const { games, gameContent, runner } = this.parts;
    const game = findGame(games, gameId);
    const bots = pair.flatMap(({ bot }) => bot ?? []);
    if (bots.length < pair.length) {
      await gameContent.refresh(game);
      const entrants = await this.entrantsFor(game, pair);
      const fixture = { tournament: code, matchId };
      const opening = { plan: { ...plan, bots }, entrants, fixture };
      return runner.open(gameId, { ...opening, source: 'room' }, null);
    }
    const duelling = new AbortController();
    this.duels.set(matchId, duelling);
    void duel(game.handler, { ...plan, levels: bots, seed: matchId }, duelling.signal)
      .catch(() => null)
      .then((outcome) => {
        if (!duelling.signal.aborted) this.listener.duelled(matchId, outcome);
      });
    return undefined;
  }

  /** Calls the players to their room, and gives them the full time for arriving. */
  summon(matchId: string, pair: readonly Competitor[], room: string): void {
    const { clock, summonses } = this.parts;
    const arrival = this.arrivals.get(matchId) ?? new Timer(clock);
    this.arrivals.set(matchId, arrival);
    const wait = (ms: number): void => {
      if (ms > 0) arrival.set(STEP_MS, wait.bind(undefined, ms - STEP_MS));
      else this.listener.overdue(matchId);
    };
    wait(ARRIVAL_MS);
    const summons = { tournament: { code: this.facts.code, name: this.facts.plan.name }, room };
    for (const { playerId } of pair) if (playerId) summonses.publish({ playerId, summons });
  }

  /** Nobody is late for a room that they could not reach. Each is to be summoned anew. */
  suspendWaits(): void {
    for (const arrival of this.arrivals.values()) arrival.clear();
    this.arrivals.clear();
  }

  keepOnly(matchIds: readonly string[]): void {
    for (const matchId of [...this.duels.keys(), ...this.arrivals.keys()]) {
      if (matchIds.includes(matchId)) continue;
      this.arrivals.get(matchId)?.clear();
      this.arrivals.delete(matchId);
      this.duels.get(matchId)?.abort();
      this.duels.delete(matchId);
    }
  }

  /** A loadout that no longer holds gives way to the default, since nobody is there to choose again. */
  private async entrantsFor(game: InstalledGame, pair: readonly Competitor[]): Promise<Entrant[]> {
    const { gameContent, ratings } = this.parts;
    const entrants: Entrant[] = [];
    for (const { playerId: id, username, loadout } of pair) {
      if (id === null) continue;
      const holds = !gameContent.refusalOf(game, loadout, this.facts.plan.settings);
      const entrant = await entrantFor({ id, username }, game.manifest.id, ratings);
      entrants.push(holds ? { ...entrant, loadout } : entrant);
    }
    return entrants;
  }
}
