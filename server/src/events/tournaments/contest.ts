import type { TournamentFormat } from '#shared/protocol/tournaments';
import type { Bracket, Pairing } from './bracket.ts';
import { Knockout } from './knockout.ts';
import { RoundRobin } from './round-robin.ts';
import { winnerOf, type Series, type SeriesGame, type SeriesTerms } from './series.ts';

export interface ContestTerms {
  format: TournamentFormat;
  bestOf: number;
  entrants: number;
}

function createBracket({ format, entrants }: ContestTerms): Promise<Bracket> {
  return format === 'round_robin'
    ? Promise.resolve(new RoundRobin(entrants))
    : Knockout.create(format, entrants);
}

/**
 * A started tournament's results and what follows from them. It has no timers and no I/O, and its
 * calls must not overlap.
 */
export class Contest {
  readonly seriesTerms: SeriesTerms;
  /** By slot: the series that are ready, being played or decided. */
  readonly series = new Map<number, Series>();
  /** The slots whose series have changed or gone since this was last emptied. */
  readonly changed = new Set<number>();
  /** The series that are ready or being played. */
  open: Series[] = [];

  private constructor(
    private readonly terms: ContestTerms,
    public bracket: Bracket,
    private readonly withdrawn: Set<number>,
  ) {
    this.seriesTerms = { bestOf: terms.bestOf, knockout: terms.format !== 'round_robin' };
  }

  /** Starts a contest, or takes one up again from its stored series. */
  static async create(
    terms: ContestTerms,
    withdrawn: Iterable<number> = [],
    stored: readonly Series[] = [],
  ): Promise<Contest> {
    const contest = new Contest(terms, await createBracket(terms), new Set(withdrawn));
    await contest.advance(new Map(stored.map((series) => [series.slot, series])));
    return contest;
  }

  get finished(): boolean {
    return this.open.length === 0;
  }

  /** A series' next game gets its id. */
  begin(series: Series, matchId: string): void {
    series.playing = matchId;
    this.changed.add(series.slot);
  }

  /** Counts a game once: a result that comes again, or for a game called off, changes nothing. */
  async report(matchId: string, game: SeriesGame): Promise<void> {
    const series = this.seriesPlaying(matchId);
    if (!series) return;
    series.games.push(game);
    const winner = winnerOf(series, this.seriesTerms);
    await this.settle(series, winner === undefined ? undefined : { winner, verdict: 'played' });
  }

  /** The game does not count, and the series needs another in its place. */
  async strikeOut(matchId: string): Promise<void> {
    const series = this.seriesPlaying(matchId);
    if (series) await this.settle(series, undefined);
  }

  /** Whoever came takes the series; if neither did, the higher seed. */
  async noShow(matchId: string, arrived: readonly number[]): Promise<void> {
    const series = this.seriesPlaying(matchId);
    if (!series) return;
    const winner = Math.min(...(arrived.length > 0 ? arrived : series.seeds));
    await this.settle(series, { winner, verdict: 'noShow' });
  }

  /** The entrant loses every series that they have left. */
  async withdraw(seed: number): Promise<void> {
    this.withdrawn.add(seed);
    await this.advance();
  }

  /** Overrules a series. Later ones stand where the same two still meet, and are otherwise played anew. */
  async correct(series: Series, winner: number | null): Promise<void> {
    delete series.playing;
    series.decision = { winner, verdict: 'corrected' };
    const earlier = new Map(this.series);
    for (const slot of earlier.keys()) this.changed.add(slot);
    this.series.clear();
    this.bracket = await createBracket(this.terms);
    await this.advance(earlier);
  }

  seriesPlaying(matchId: string): Series | undefined {
    return this.open.find(({ playing }) => playing === matchId);
  }

  private async settle(series: Series, decision: Series['decision']): Promise<void> {
    delete series.playing;
    if (decision) series.decision = decision;
    this.changed.add(series.slot);
    await this.advance();
  }

  /** Moves the bracket on until every ready series needs a game. */
  private async advance(earlier = new Map<number, Series>()): Promise<void> {
    for (;;) {
      this.open = this.bracket.ready().map((pairing) => this.seriesFor(pairing, earlier));
      for (const series of this.open) this.awardWalkover(series);
      const decided = this.open.filter(({ decision }) => decision);
      if (decided.length === 0) return;
      for (const { slot, decision } of decided)
        await this.bracket.decide(slot, decision?.winner ?? null);
    }
  }

  private seriesFor({ slot, seeds }: Pairing, earlier: Map<number, Series>): Series {
    const known = this.series.get(slot) ?? earlier.get(slot);
    const same = known?.seeds[0] === seeds[0] && known.seeds[1] === seeds[1];
    const series = same ? known : { slot, seeds, games: [] };
    this.series.set(slot, series);
    return series;
  }

  private awardWalkover(series: Series): void {
    const staying = series.seeds.filter((seed) => !this.withdrawn.has(seed));
    if (series.decision || staying.length === 2) return;
    delete series.playing;
    series.decision = { winner: staying[0] ?? Math.min(...series.seeds), verdict: 'withdrawn' };
    this.changed.add(series.slot);
  }
}
