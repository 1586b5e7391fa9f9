import { at } from '#shared/kit/at';
import type { BotLevel } from '#shared/kit/bot';
import type { Outcome } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { TournamentFormat, TournamentStatus } from '#shared/protocol/tournaments';
import type { Identity } from '#server/people/players/auth-service';
import type { RoomPlan } from '#server/play/rooms/room-plan';
import { Contest } from './contest.ts';

export interface Competitor {
  /** Counts up in order of entry. */
  number: number;
  /** Null for a bot, and once the account is deleted. */
  playerId: string | null;
  username: string;
  bot: BotLevel | null;
  loadout?: unknown;
  withdrawn: boolean;
}

export interface TournamentFacts {
  id: string;
  code: string;
  game: string;
  format: TournamentFormat;
  bestOf: number;
  plan: RoomPlan;
  host: Identity | null;
  status: TournamentStatus;
}

export function botName(number: number): string {
  return `Bot ${number}`;
}

/** One tournament: who has entered, and what may be done to it in each status. */
export class Tournament {
  /** Whether the status or the entrants have changed since they were stored. */
  dirty = false;
  /** The games counted since then, whose rooms stay open for those who look at the result. */
  readonly counted = new Set<string>();

  /** @param entrants in order of entry, and by seed once there is a contest */
  constructor(
    readonly facts: TournamentFacts,
    public entrants: Competitor[],
    public contest: Contest | undefined,
  ) {}

  get isOver(): boolean {
    return this.facts.status === 'finished' || this.facts.status === 'cancelled';
  }

  get isUnderWay(): boolean {
    return this.contest !== undefined && !this.isOver;
  }

  get unsaved(): boolean {
    return this.dirty || Boolean(this.contest?.changed.size);
  }

  /** The ids of its host and its entrants. */
  get people(): string[] {
    const ids = [this.facts.host?.id, ...this.entrants.map(({ playerId }) => playerId)];
    return ids.flatMap((id) => id ?? []);
  }

  /** The ids of the games under way. */
  get playing(): string[] {
    return this.isOver ? [] : (this.contest?.open.flatMap(({ playing }) => playing ?? []) ?? []);
  }

  /** Those of these games that are no longer under way, and left no result that counts. */
  droppedOf(matchIds: readonly string[]): string[] {
    const { playing, counted } = this;
    return matchIds.filter((matchId) => !playing.includes(matchId) && !counted.has(matchId));
  }

  /** In seat order: people sit first in a room, and bots after them. */
  pairPlaying(matchId: string): Competitor[] {
    return (this.contest?.seriesPlaying(matchId)?.seeds ?? [])
      .map((seed) => at(this.entrants, seed))
      .sort((one, other) => Number(one.bot !== null) - Number(other.bot !== null));
  }

  /** A game that failed counts as a draw, so that a broken game cannot hold the tournament up for ever. */
  async count(matchId: string, outcome: Outcome | null, recorded: boolean): Promise<void> {
    const series = this.contest?.seriesPlaying(matchId);
    if (!series || this.isOver) return;
    const seats = this.pairPlaying(matchId).map((entrant) => this.entrants.indexOf(entrant));
    const [first, second] = series.seeds.map((seed) => outcome?.[seats.indexOf(seed)]);
    const lead = (second?.place ?? 0) - (first?.place ?? 0);
    this.counted.add(matchId);
    await this.contest?.report(matchId, {
      matchId: recorded ? matchId : null,
      winner: lead === 0 ? null : series.seeds[lead > 0 ? 0 : 1],
      scores: [first?.score ?? 0, second?.score ?? 0],
    });
  }

  /** Entering again changes only the loadout, which may be changed until the end. */
  enter({ id, username }: Identity, loadout: unknown): void {
    const entered = this.entrants.find(({ playerId, withdrawn }) => playerId === id && !withdrawn);
    if (entered && !this.isOver) entered.loadout = loadout ?? entered.loadout;
    else this.add(1, () => ({ playerId: id, username, bot: null, loadout }));
    this.dirty = true;
  }

  addBots(count: number, bot: BotLevel): void {
    this.add(count, (number) => ({ playerId: null, username: botName(number), bot }));
  }

  /** Before the start the entrant is struck off; after it they lose what they have left. */
  async remove(entrant: Competitor | undefined): Promise<void> {
    if (!entrant) throw new Refused('not_entered');
    this.refuseIfOver();
    this.dirty = true;
    if (!this.contest) {
      this.entrants = this.entrants.filter((other) => other !== entrant);
      return;
    }
    entrant.withdrawn = true;
    await this.contest.withdraw(this.entrants.indexOf(entrant));
  }

  /** Seeds by rating, then by order of entry. Bots come last. */
  async start(ratingOf: (playerId: string) => Promise<number>): Promise<void> {
    this.refuseUnlessOpen();
    if (this.entrants.length < LIMITS.entrantsMin)
      throw new Refused('too_few_entrants', { min: LIMITS.entrantsMin });
    const rated: { entrant: Competitor; elo: number }[] = [];
    for (const entrant of this.entrants) {
      rated.push({
        entrant,
        elo: entrant.playerId ? await ratingOf(entrant.playerId) : Number.MIN_SAFE_INTEGER,
      });
    }
    this.contest = await Contest.create({ ...this.facts, entrants: rated.length });
    this.entrants = rated.sort((one, other) => other.elo - one.elo).map(({ entrant }) => entrant);
    this.setStatus('running');
  }

  /** While paused, matches under way are played out and no new one is opened. */
  pause(paused: boolean): void {
    if (!this.contest || this.isOver) throw new Refused('tournament_not_running');
    this.setStatus(paused ? 'paused' : 'running');
  }

  cancel(): void {
    this.refuseIfOver();
    this.setStatus('cancelled');
  }

  /** A finished tournament runs again if the correction leaves matches to be played. */
  async correct(slot: number, winnerName: string | null): Promise<void> {
    const { contest } = this;
    if (!contest || this.facts.status === 'cancelled') throw new Refused('tournament_not_running');
    const series = contest.series.get(slot);
    const draw = contest.seriesTerms.knockout ? undefined : null;
    const winner =
      winnerName === null
        ? draw
        : series?.seeds.find((seed) => this.entrants[seed]?.username === winnerName);
    if (!series || winner === undefined) throw new Refused('bad_correction');
    await contest.correct(series, winner);
    if (this.facts.status === 'finished') this.setStatus('running');
  }

  /** Call after any change to the contest. */
  finishIfDecided(): void {
    if (this.contest?.finished && !this.isOver) this.setStatus('finished');
  }

  private add(
    count: number,
    make: (number: number) => Omit<Competitor, 'number' | 'withdrawn'>,
  ): void {
    this.refuseUnlessOpen();
    if (this.entrants.length + count > LIMITS.entrantsMax)
      throw new Refused('tournament_full', { limit: LIMITS.entrantsMax });
    for (let added = 0; added < count; added++) {
      const number = 1 + (this.entrants.at(-1)?.number ?? 0);
      this.entrants.push({ ...make(number), number, withdrawn: false });
    }
    this.dirty = true;
  }

  private setStatus(status: TournamentStatus): void {
    this.facts.status = status;
    this.dirty = true;
  }

  private refuseIfOver(): void {
    if (this.isOver) throw new Refused('tournament_over');
  }

  private refuseUnlessOpen(): void {
    this.refuseIfOver();
    if (this.contest) throw new Refused('tournament_started');
  }
}
