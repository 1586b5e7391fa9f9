import type { Outcome } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import type { Summons } from '#shared/protocol/tournaments';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import type { Outfitter } from '../games/outfitter.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { entrantFor, type Entrant } from '../rooms/entrant.ts';
import type { GameRoomCalls } from '../rooms/game-room.ts';
import type { RoomRunner } from '../rooms/room-runner.ts';
import { callRoom } from '../sockets/call-room.ts';
import { listingOf } from '../sockets/listing-of.ts';
import type { Topic } from '../sockets/topic.ts';
import { SECOND, type Clock } from '../time/clock.ts';
import { Timer } from '../time/timer.ts';
import { duel } from './bot-duel.ts';
import type { Competitor, TournamentFacts } from './tournament.ts';

/** Whoever has not come to their room by then forfeits. */
const ARRIVAL_MS = 60 * SECOND;

export interface StagingParts {
  games: readonly InstalledGame[];
  clock: Clock;
  outfitter: Outfitter;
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

interface Staging {
  players: string[];
  room?: { roomId: string; code: string };
  arrival: Timer;
  duelling?: AbortController;
}

/** People sit first in a room, and bots after them. */
export function inSeatOrder<Side>(sides: readonly Side[], isBot: (side: Side) => boolean): Side[] {
  return sides.toSorted((one, other) => Number(isBot(one)) - Number(isBot(other)));
}

/** The games that one tournament has under way, by match id: their runner, and the wait for their players. */
export class Stagings {
  private readonly byMatch = new Map<string, Staging>();

  constructor(
    private readonly facts: TournamentFacts,
    private readonly parts: StagingParts,
    private readonly listener: StagingListener,
  ) {}

  get matchIds(): string[] {
    return [...this.byMatch.keys()];
  }

  has(matchId: string): boolean {
    return this.byMatch.has(matchId);
  }

  roomOf(matchId: string): string | undefined {
    return this.byMatch.get(matchId)?.room?.code;
  }

  roomAwaiting(playerId: string): string | undefined {
    return [...this.byMatch.values()].find(({ players }) => players.includes(playerId))?.room?.code;
  }

  /** @param pair in seat order */
  async open(matchId: string, pair: readonly Competitor[]): Promise<void> {
    const { game: gameId, plan, code } = this.facts;
    const { games, clock, outfitter, runner, summonses } = this.parts;
    const game = findGame(games, gameId);
    const bots = pair.flatMap(({ bot }) => bot ?? []);
    const players = pair.flatMap(({ playerId }) => playerId ?? []);
    const staging: Staging = { players, arrival: new Timer(clock) };
    if (players.length === 0) {
      const { signal } = (staging.duelling = new AbortController());
      void duel(game.handler, { ...plan, levels: bots, seed: matchId }, signal)
        .catch(() => null)
        .then((outcome) => {
          if (!signal.aborted) this.listener.duelled(matchId, outcome);
        });
    } else {
      await outfitter.refresh(game);
      const entrants = await this.entrantsFor(game, pair);
      const fixture = { tournament: code, matchId };
      staging.room = await runner.open(
        gameId,
        { plan: { ...plan, bots }, source: 'room', entrants, fixture },
        null,
      );
      this.wait(matchId, staging);
    }
    this.byMatch.set(matchId, staging);
    const summons = staging.room && {
      tournament: { code, name: plan.name },
      room: staging.room.code,
    };
    if (summons) for (const playerId of players) summonses.publish({ playerId, summons });
  }

  /** Gives every room the full time for arriving again, as after a pause. */
  waitAgain(): void {
    for (const [matchId, staging] of this.byMatch) if (staging.room) this.wait(matchId, staging);
  }

  /** Closes the room if its match has not begun. @returns the ids of those who had come, if so */
  async stopWaiting(matchId: string): Promise<string[] | undefined> {
    const room = this.byMatch.get(matchId)?.room;
    if (!room) return undefined;
    if (!(await listingOf(room.roomId))) return [];
    return callRoom<GameRoomCalls, 'stopWaiting'>(room.roomId, 'stopWaiting', []);
  }

  /** For a game that is over. Its room stays open for those who look at the result. */
  forget(matchId: string): void {
    const staging = this.byMatch.get(matchId);
    staging?.arrival.clear();
    staging?.duelling?.abort();
    this.byMatch.delete(matchId);
  }

  async callOff(matchId: string): Promise<void> {
    const listing = await listingOf(this.byMatch.get(matchId)?.room?.roomId);
    this.forget(matchId);
    if (!listing) return;
    await callRoom<GameRoomCalls>(listing.roomId, 'close', [refusal('fixture_called_off')]);
  }

  private wait(matchId: string, { arrival }: Staging): void {
    arrival.set(ARRIVAL_MS, () => {
      this.listener.overdue(matchId);
    });
  }

  /** A loadout that no longer holds gives way to the default, since nobody is there to choose again. */
  private async entrantsFor(game: InstalledGame, pair: readonly Competitor[]): Promise<Entrant[]> {
    const { outfitter, ratings } = this.parts;
    const entrants: Entrant[] = [];
    for (const { playerId: id, username, loadout } of pair) {
      if (id === null) continue;
      const holds = !outfitter.refusalOf(game, loadout, this.facts.plan.settings);
      const entrant = await entrantFor({ id, username }, game.manifest.id, ratings);
      entrants.push(holds ? { ...entrant, loadout } : entrant);
    }
    return entrants;
  }
}
