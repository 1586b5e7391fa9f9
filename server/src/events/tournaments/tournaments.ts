import AsyncLock from 'async-lock';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Page } from '#shared/protocol/paging';
import type { CreateTournament, OwnTournament } from '#shared/protocol/tournaments';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import { findGame } from '#server/records/games/catalog';
import type { Identity } from '#server/people/players/auth-service';
import { retryWhileMoving } from '#server/play/rooms/retry-while-moving';
import { defaultPlan, revisePlan, roomPlanShape } from '#server/play/rooms/room-plan';
import type { DirectorsParts } from './directors.ts';
import { dueGameOf } from './due-games.ts';
import { Switchboard } from './switchboard.ts';
import { TournamentStore } from './tournament-store.ts';

const SEATS = 2;

interface Parts extends Omit<DirectorsParts, 'store'> {
  profanity: ProfanityFilter;
}

/** Makes tournaments and finds them, which any process can do without their directors. */
export class Tournaments {
  readonly switchboard: Switchboard;
  private readonly store: TournamentStore;
  private readonly lock = new AsyncLock({ maxPending: Infinity });

  constructor(private readonly parts: Parts) {
    this.store = new TournamentStore(parts.database);
    this.switchboard = new Switchboard({ ...parts, store: this.store });
  }

  create(
    host: Identity,
    { game: gameId, format, bestOf, ...changes }: CreateTournament,
  ): Promise<{ id: string; code: string }> {
    const game = findGame(this.parts.games, gameId);
    if (game.manifest.metadata.minPlayers > SEATS) throw new Refused('needs_two_seats');
    const plan = revisePlan(
      game,
      defaultPlan(game),
      { ...changes, maxPlayers: SEATS },
      this.parts.profanity,
    );
    return this.lock.acquire(host.id, async () => {
      const limit = LIMITS.openTournaments;
      if ((await this.store.countHostedBy(host.id)) >= limit)
        throw new Refused('too_many_tournaments', { limit });
      const { id, code } = await this.store.create({ game: gameId, format, bestOf, plan, host });
      return { id, code };
    });
  }

  async idOf(idOrCode: string): Promise<string> {
    return (await this.store.find(idOrCode)).id;
  }

  async of(playerId: string, page: Page): Promise<OwnTournament[]> {
    return (await this.store.of(playerId, page)).map(({ id, code, game, status, plan }) => {
      return { id, code, game, status, name: roomPlanShape.parse(JSON.parse(plan)).name };
    });
  }

  /**
   * An entrant whose game has no room just now waits for it, and is never told that they have no seat.
   *
   * @param rejoin takes the code of the room that awaits them, if one does
   */
  withRoomAwaiting<Seat>(
    playerId: string,
    rejoin: (code: string | undefined) => Promise<Seat>,
  ): Promise<Seat> {
    return retryWhileMoving(async () => {
      const due = await this.parts.database.read((queries) => dueGameOf(queries, playerId));
      try {
        return await rejoin(due?.summons?.room);
      } catch (error) {
        const seatless = error instanceof Refused && error.refusal.code === 'no_seat';
        throw seatless && due && !due.begun ? new Refused('room_unavailable') : error;
      }
    });
  }
}
