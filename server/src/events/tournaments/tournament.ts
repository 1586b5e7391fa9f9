import { at } from '#shared/kit/at';
import type { Outcome } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Field, Format, Pairing } from './formats/format.ts';
import { FORMATS } from './formats/index.ts';
import { decisionOf, type Series } from './series.ts';
import type { EntrantRow, TournamentRow } from './tournament-entities.ts';

export interface Entrant extends EntrantRow {
  username: string;
}

/** By slot. */
export type SeriesBySlot = (Series | undefined)[];

/** One tournament's state, and the rules for changing it. It has no clock and no I/O. */
export class Tournament implements Field {
  readonly format: Format;
  /** The slots whose series have changed. */
  readonly changed = new Set<number>();
  /** As loaded, to tell what else has. Entrants are JSON. */
  readonly stored: { status: string; entrants: Set<string> };
  private paired: Pairing[] | undefined;

  /** @param entrants in order of entry, and by seed once it has started */
  constructor(
    readonly row: TournamentRow,
    public entrants: Entrant[],
    readonly results: SeriesBySlot,
  ) {
    this.format = FORMATS[row.format];
    this.stored = {
      status: row.status,
      entrants: new Set(entrants.map((one) => JSON.stringify(one))),
    };
  }

  get hasStarted(): boolean {
    return this.entrants.some(({ seed }) => seed !== null);
  }

  get isOver(): boolean {
    return this.row.status === 'finished' || this.row.status === 'cancelled';
  }

  get pairings(): Pairing[] {
    return this.hasStarted ? (this.paired ??= this.format.pairings(this)) : [];
  }

  /** The series that are being played, or wait for a match. */
  get open(): Series[] {
    const open: Series[] = [];
    for (const { series } of this.isOver ? [] : this.pairings)
      if (series && !series.decision) open.push(series);
    return open;
  }

  seriesOf(slot: number, seeds: number[]): Series {
    const stored = this.results[slot];
    const isSame = stored && seeds.every((seed, side) => seed === stored.seeds[side]);
    const series = isSame ? stored : { slot, seeds, matches: [] };
    if (series.decision) return series;
    const staying = seeds.filter((seed) => !at(this.entrants, seed).withdrawn);
    return staying.length > 1 ? series : this.walkover(series, staying, 'withdrawn');
  }

  /** In seat order: people sit first in a room, and bots after them. */
  seatsOf({ seeds }: Series): Entrant[] {
    const seats = seeds.map((seed) => at(this.entrants, seed));
    return seats.sort((one, other) => Number(one.bot !== null) - Number(other.bot !== null));
  }

  /** Replaces a series. */
  put(series: Series): void {
    this.results[series.slot] = series;
    this.changed.add(series.slot);
    this.paired = undefined;
  }

  /** A match that failed has no outcome. It counts as a draw, so that a broken game holds nothing up. */
  count(series: Series, outcome: Outcome | null, matchId: string | null): void {
    const { slot, seeds } = series;
    const seats = this.seatsOf(series).map(({ seed }) => seed);
    const standings = seeds.map((seed) => outcome?.[seats.indexOf(seed)] ?? { place: 1, score: 0 });
    const best = Math.min(...standings.map(({ place }) => place));
    const firsts = seeds.filter((_, side) => standings[side]?.place === best);
    const winner = firsts.length === 1 ? at(firsts, 0) : null;
    const match = { matchId, winner, scores: standings.map(({ score }) => score) };
    const played = { slot, seeds, matches: [...series.matches, match] };
    this.put({ ...played, decision: decisionOf(played, this.row.bestOf, this.format.knockout) });
  }

  /** The series as won by whoever is there. If nobody is, a knockout's higher seed goes on. */
  walkover(
    { slot, seeds, matches }: Series,
    present: number[],
    verdict: 'noShow' | 'withdrawn',
  ): Series {
    const unattended = present.length === 0;
    const winner =
      unattended && !this.format.knockout ? null : Math.min(...(unattended ? seeds : present));
    return { slot, seeds, matches, decision: { winner, verdict, unattended } };
  }

  /** Call after any change. A walkover is kept, or its winner's later withdrawal would undo it. */
  settle(): void {
    for (const { series } of this.pairings) {
      const isNew = series?.decision && series !== this.results[series.slot];
      if (isNew && series.decision.winner !== null) this.put(series);
    }
    if (this.hasStarted && !this.isOver && this.open.length === 0) this.row.status = 'finished';
  }

  add(count: number, who: Partial<Entrant>): void {
    this.refuseUnlessOpen();
    if (this.entrants.length + count > LIMITS.entrantsMax)
      throw new Refused('tournament_full', { limit: LIMITS.entrantsMax });
    const blank = { playerId: null, bot: null, loadout: null, seed: null, playing: null };
    for (let added = 0; added < count; added++) {
      const number = 1 + (this.entrants.at(-1)?.number ?? 0);
      const own = { tournamentId: this.row.id, number, username: `Bot ${number}` };
      this.entrants.push({ ...blank, ...own, withdrawn: false, ...who });
    }
  }

  /** Before the start the entrant is struck off; after it they lose what they have left. */
  remove(entrant: Entrant | undefined): void {
    if (!entrant) throw new Refused('not_entered');
    this.refuseIfOver();
    if (this.hasStarted) entrant.withdrawn = true;
    else this.entrants = this.entrants.filter((other) => other !== entrant);
    this.paired = undefined;
  }

  /** Seeds by rating, then by order of entry. Bots come last. */
  start(eloOf: (playerId: string) => number): void {
    this.refuseUnlessOpen();
    if (this.entrants.length < LIMITS.entrantsMin)
      throw new Refused('too_few_entrants', { min: LIMITS.entrantsMin });
    const rating = ({ playerId }: Entrant): number =>
      playerId ? eloOf(playerId) : Number.MIN_SAFE_INTEGER;
    this.entrants.sort((one, other) => rating(other) - rating(one));
    for (const [seed, entrant] of this.entrants.entries()) entrant.seed = seed;
    this.row.status = 'running';
  }

  /** While paused, matches under way are played out and no new one is opened. */
  setStatus(status: 'paused' | 'running' | 'cancelled'): void {
    if (status === 'cancelled') this.refuseIfOver();
    else if (!this.hasStarted || this.isOver) throw new Refused('tournament_not_running');
    this.row.status = status;
  }

  /** Later series stand where the same entrants still meet, and are otherwise played anew. */
  correct(slot: number, winnerName: string | null): void {
    if (!this.hasStarted || this.row.status === 'cancelled')
      throw new Refused('tournament_not_running');
    const series = this.pairings[slot]?.series;
    const winner =
      winnerName === null && !this.format.knockout
        ? null
        : series?.seeds.find((seed) => this.entrants[seed]?.username === winnerName);
    if (!series || winner === undefined) throw new Refused('bad_correction');
    this.put({ ...series, playing: undefined, decision: { winner, verdict: 'corrected' } });
    const { pairings } = this;
    for (const [index, stored] of this.results.entries()) {
      const stands = !stored?.seeds.length || pairings[index]?.series?.matches === stored.matches;
      if (!stands) this.put({ slot: index, seeds: [], matches: [] });
    }
    if (this.row.status === 'finished') this.row.status = 'running';
  }

  private refuseIfOver(): void {
    if (this.isOver) throw new Refused('tournament_over');
  }

  private refuseUnlessOpen(): void {
    this.refuseIfOver();
    if (this.hasStarted) throw new Refused('tournament_started');
  }
}
