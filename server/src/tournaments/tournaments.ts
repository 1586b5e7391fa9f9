import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { DELETED_NAME } from '../matches/match-entities.ts';
import type { Page } from '#shared/protocol/paging';
import type { CreateTournament, TournamentView } from '#shared/protocol/tournaments';
import type { ProfanityFilter } from '../chat/profanity.ts';
import { findGame } from '../games/catalog.ts';
import type { Bans } from '../moderation/bans.ts';
import type { Identity } from '../players/auth-service.ts';
import type { Eviction } from '../players/eviction.ts';
import type { FixtureEnd } from '../rooms/fixture.ts';
import { defaultPlan, revisePlan, roomPlanShape } from '../rooms/room-plan.ts';
import { Turns } from '../rooms/turns.ts';
import type { Topic } from '../sockets/topic.ts';
import { Director, type DirectorParts } from './director.ts';
import { TournamentStore } from './tournament-store.ts';

const SEATS = 2;
/** How many tournaments that are not under way stay loaded, for those who look at them. */
const MOST_IDLE_LOADED = 100;

interface Parts extends Omit<DirectorParts, 'store'> {
  bans: Bans;
  profanity: ProfanityFilter;
  evictions: Topic<Eviction>;
  fixtureEnds: Topic<FixtureEnd>;
}

/** Makes tournaments, and finds the one director that each has. */
export class Tournaments {
  private readonly store: TournamentStore;
  /** By code, the least recently asked for first. */
  private readonly directors = new Map<string, Director>();
  private readonly turns = new Turns();

  constructor(private readonly parts: Parts) {
    this.store = new TournamentStore(parts.database);
    parts.fixtureEnds.listen(({ tournament, matchId, outcome }) => {
      this.directors.get(tournament)?.ended(matchId, outcome);
    });
    parts.evictions.listen(({ playerId, reason, newName }) => {
      if (reason.code === 'account_deleted') this.forget(playerId);
      if (reason.code === 'banned' || reason.code === 'banned_for') this.withdraw(playerId);
      if (newName) this.rename(playerId, newName);
    });
  }

  async resumeAll(): Promise<void> {
    for (const { id } of await this.store.underWay()) await (await this.find(id)).resume();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.directors.values()].map((director) => director.stop()));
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
    return this.turns.run(host.id, async () => {
      const limit = LIMITS.openTournaments;
      if ((await this.store.countHostedBy(host.id)) >= limit)
        throw new Refused('too_many_tournaments', { limit });
      const { id, code } = await this.store.create({ game: gameId, format, bestOf, plan, host });
      return { id, code };
    });
  }

  /** Takes an id, or a code as typed. */
  async find(idOrCode: string): Promise<Director> {
    const row = await this.store.find(idOrCode);
    if (!row) throw new Refused('tournament_not_found');
    return this.turns.run(row.id, async () => {
      const director =
        this.directors.get(row.code) ??
        new Director(await this.store.load(row.id), { ...this.parts, store: this.store });
      this.directors.delete(row.code);
      this.directors.set(row.code, director);
      this.unloadIdle();
      return director;
    });
  }

  async enter(director: Director, player: Identity, loadout: unknown): Promise<void> {
    const { games, outfitter } = this.parts;
    const { game: gameId, plan } = director.tournament.facts;
    const game = findGame(games, gameId);
    await outfitter.refresh(game);
    outfitter.check(game, loadout, plan.settings);
    await director.change((tournament) => {
      tournament.enter(player, game.handler.chooseLoadout ? loadout : undefined);
    });
  }

  /** Whoever is banned by now is struck off. */
  async start(director: Director): Promise<void> {
    const { game } = director.tournament.facts;
    await director.change(async (tournament) => {
      if (tournament.facts.status !== 'open') return;
      const { entrants } = tournament;
      const bans = await this.parts.bans.against(
        entrants.flatMap(({ playerId }) => playerId ?? []),
      );
      for (const { playerId } of bans.filter(({ kind }) => kind === 'ban'))
        await tournament.remove(entrants.find((one) => one.playerId === playerId));
    });
    return director.change((tournament) =>
      tournament.start((id) => this.parts.ratings.eloOf(id, game)),
    );
  }

  async of(
    playerId: string,
    page: Page,
  ): Promise<Pick<TournamentView, 'id' | 'code' | 'name' | 'game' | 'status'>[]> {
    return (await this.store.of(playerId, page)).map(({ id, code, game, status, plan }) => {
      return { id, code, game, status, name: roomPlanShape.parse(JSON.parse(plan)).name };
    });
  }

  /** The code of a tournament's room in which this player has a seat. */
  roomAwaiting(playerId: string): string | undefined {
    for (const { stagings } of this.directors.values()) {
      const code = stagings.roomAwaiting(playerId);
      if (code) return code;
    }
    return undefined;
  }

  /** A deleted account withdraws, and its name goes. Those that are not loaded lose it in the database. */
  private forget(playerId: string): void {
    for (const director of this.directors.values()) {
      director.unprompted(async (tournament) => {
        if (tournament.facts.host?.id === playerId) tournament.facts.host = null;
        const entrant = tournament.entrants.find((one) => one.playerId === playerId);
        if (!entrant) return;
        if (!tournament.isOver) await tournament.remove(entrant);
        Object.assign(entrant, { playerId: null, username: DELETED_NAME });
      });
    }
  }

  /** From those under way, where each of their matches would wait out the time for arriving. */
  private withdraw(playerId: string): void {
    for (const director of this.directors.values()) {
      director.unprompted(async (tournament) => {
        const entrant = tournament.entrants.find((one) => one.playerId === playerId);
        if (entrant?.withdrawn === false && tournament.contest && !tournament.isOver)
          await tournament.remove(entrant);
      });
    }
  }

  /** Those that are not loaded read the name from the database. */
  private rename(playerId: string, username: string): void {
    for (const director of this.directors.values()) {
      director.unprompted(({ facts, entrants }) => {
        if (facts.host?.id === playerId) facts.host = { id: playerId, username };
        const entrant = entrants.find((one) => one.playerId === playerId);
        if (entrant) entrant.username = username;
      });
    }
  }

  private unloadIdle(): void {
    const idle = [...this.directors].filter(
      ([, { tournament }]) => tournament.isOver || !tournament.contest,
    );
    for (const [code] of idle.slice(0, -MOST_IDLE_LOADED)) this.directors.delete(code);
  }
}
