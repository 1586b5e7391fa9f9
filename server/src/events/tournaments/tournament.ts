import { at } from '#shared/kit/at';
import type { Outcome } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { ARENA_RESULT_MS, defaultRounds } from '#shared/protocol/tournament-timing';
import type { TournamentStatus } from '#shared/protocol/tournaments';
import { clockOf, type ArenaClock } from './arena-clock.ts';
import { isLastCall } from './formats/arena.ts';
import type { Field, Format, Pairing } from './formats/format.ts';
import { FORMATS } from './formats/index.ts';
import { decisionOf, type Series } from './series.ts';
import { termsOf, type EntrantRow, type Terms, type TournamentRow } from './tournament-entities.ts';

export interface Entrant extends EntrantRow {
  username: string;
}

/** How a match went. */
export interface Played {
  outcome: Outcome;
  /** With its countdown. */
  lastedMs?: number;
  forfeited?: boolean;
}

/** A resignation this soon, the countdown included, builds no streak. */
const THROWN_MS = 11_000;

/** By slot. */
export type SeriesBySlot = (Series | undefined)[];

/** One tournament's state, and the rules for changing it. It has no clock and no I/O. */
export class Tournament implements Field {
  readonly format: Format;
  readonly terms: Terms;
  clock: ArenaClock;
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
    this.terms = termsOf(row);
    this.clock = clockOf(row);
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

  get isArena(): boolean {
    return this.row.format === 'arena';
  }

  get takesEntry(): boolean {
    return !this.isOver && (!this.hasStarted || this.format.draw?.takesLateEntry(this) === true);
  }

  get pairings(): Pairing[] {
    return this.hasStarted ? (this.paired ??= this.format.pairings(this)) : [];
  }

  /** The series that are being played, or wait for a match. */
  get open(): Series[] {
    return this.undecided.filter((series) => !this.isPutOff(series));
  }

  private get undecided(): Series[] {
    const undecided: Series[] = [];
    for (const { series } of this.isOver ? [] : this.pairings)
      if (series && !series.decision) undecided.push(series);
    return undecided;
  }

  private isPutOff({ playing, seeds }: Series): boolean {
    return playing === undefined && seeds.some((seed) => at(this.entrants, seed).rest !== null);
  }

  /** The ids of the players whose coming or going matters just now. */
  get watched(): string[] {
    return this.entrants.flatMap(({ playerId, withdrawn, rest, playing }) => {
      const matters = this.isArena ? rest !== 'chosen' : rest !== null;
      return matters && !withdrawn && !playing && playerId && !this.isOver ? playerId : [];
    });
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
  count(series: Series, played: Played | null, matchId: string | null): void {
    const { seeds, drawnAt } = series;
    const { outcome, lastedMs = 0, forfeited = false } = played ?? {};
    const seats = this.seatsOf(series);
    const standings = seeds.map(
      (seed) => outcome?.[seats.findIndex((one) => one.seed === seed)] ?? { place: 1, score: 0 },
    );
    const places = standings.map(({ place }) => place);
    const firsts = seeds.filter((_, side) => places[side] === Math.min(...places));
    const match = {
      matchId,
      winner: firsts.length === 1 ? at(firsts, 0) : null,
      scores: standings.map(({ score }) => score),
      ...(seeds.length > 2 && { places }),
      ...(forfeited && lastedMs < THROWN_MS && { thrown: true }),
    };
    const next = { ...series, playing: undefined, matches: [...series.matches, match] };
    if (drawnAt !== undefined) {
      // Bots play at once, and then sit out the time that people would have taken.
      const endsAt = seats.every(({ bot }) => bot) ? drawnAt + lastedMs : 0;
      next.freeAt = Math.max(this.clock.playedMs, endsAt) + ARENA_RESULT_MS;
    }
    this.put({ ...next, decision: decisionOf(next, this.row.bestOf, this.format.knockout) });
  }

  /** The others are known to be gone from now on. Several who came are simply paired again. */
  countNoShow(series: Series, came: number[]): void {
    const missed = series.seeds.filter((seed) => !came.includes(seed));
    for (const seed of missed) at(this.entrants, seed).rest ??= 'missed';
    const decision = { winner: null, verdict: 'noShow', missed } as const;
    this.put(
      came.length > 1 && this.isArena
        ? { ...series, playing: undefined, decision }
        : this.walkover(series, came, 'noShow'),
    );
  }

  strikeOff({ slot }: Series): void {
    this.put({ slot, seeds: [], matches: [] });
  }

  /** The series as won by whoever is there. If nobody is, a knockout's higher seed goes on. */
  walkover(series: Series, present: number[], verdict: 'noShow' | 'withdrawn'): Series {
    const { seeds } = series;
    const unattended = present.length === 0;
    const winner =
      unattended && !this.format.knockout ? null : Math.min(...(unattended ? seeds : present));
    return { ...series, playing: undefined, decision: { winner, verdict, unattended } };
  }

  /** Whoever missed a match is back once they have gone and come again, or say so. */
  followPresence(isHere: ReadonlyMap<string, boolean>): void {
    for (const entrant of this.entrants) {
      const here = isHere.get(entrant.playerId ?? '');
      if (here === undefined || entrant.rest === 'chosen' || entrant.playing) continue;
      if (!here && (this.isArena || entrant.rest)) this.setRest(entrant, 'away');
      else if (entrant.rest === 'away') this.setRest(entrant, null);
    }
  }

  setRest(entrant: Entrant, rest: Entrant['rest']): void {
    if (entrant.rest !== rest) this.paired = undefined;
    entrant.rest = rest;
  }

  /**
   * Call after any change.
   *
   * @param isHere by player id, for those who were looked for
   * @param isHeld nobody can play just now, so nobody is paired and nobody forfeits
   */
  settle(isHere: ReadonlyMap<string, boolean> = new Map(), isHeld = false): void {
    if (!this.hasStarted) return;
    if (this.isArena) {
      for (const series of this.undecided)
        if (!series.playing && (this.isPutOff(series) || isLastCall(this))) this.strikeOff(series);
    }
    const mayGoOn = !isHeld && this.row.status === 'running';
    do this.keepWalkovers();
    while (mayGoOn && (this.forfeitPutOff() || this.draw(isHere)));
    if (!this.isOver && this.undecided.length === 0 && !this.format.draw?.goesOn(this))
      this.row.status = 'finished';
  }

  /** Or the winner's later withdrawal would undo them. */
  private keepWalkovers(): void {
    for (const { series } of this.pairings) {
      const isNew = series?.decision && series !== this.results[series.slot];
      if (isNew && (series.decision.winner !== null || this.format.draw)) this.put(series);
    }
  }

  /** Once nothing else can be played. @returns whether there were any */
  private forfeitPutOff(): boolean {
    const putOff = this.open.length === 0 ? this.undecided : [];
    for (const series of putOff)
      this.countNoShow(
        series,
        series.seeds.filter((seed) => at(this.entrants, seed).rest === null),
      );
    return putOff.length > 0;
  }

  /** @returns whether anyone was paired */
  private draw(isHere: ReadonlyMap<string, boolean>): boolean {
    const drawn = this.format.draw?.next(this, this.pairings, (seed) => {
      const { playerId, bot } = at(this.entrants, seed);
      return bot !== null || isHere.get(playerId ?? '') === true;
    });
    for (const one of drawn ?? []) {
      const decision =
        one.seeds.length === 1
          ? ({ winner: at(one.seeds, 0), verdict: 'bye' } as const)
          : undefined;
      this.put({ ...one, slot: this.results.length, matches: [], decision });
    }
    return Boolean(drawn?.length);
  }

  add(count: number, who: Partial<Entrant>): void {
    this.refuseUnlessEntryIsOpen();
    if (this.entrants.length + count > LIMITS.entrantsMax)
      throw new Refused('tournament_full', { limit: LIMITS.entrantsMax });
    const blank = { playerId: null, bot: null, loadout: null, rest: null, playing: null };
    for (let added = 0; added < count; added++) {
      const number = 1 + Math.max(0, ...this.entrants.map((one) => one.number));
      const seed = this.hasStarted ? this.entrants.length : null;
      const own = { tournamentId: this.row.id, number, seed, username: `Bot ${number}` };
      this.entrants.push({ ...blank, ...own, withdrawn: false, ...who });
    }
  }

  /** Someone who withdrew enters again, with the points that they had. */
  readmit(entrant: Entrant): void {
    this.refuseUnlessEntryIsOpen();
    entrant.withdrawn = false;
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
    this.refuseIfOver();
    if (this.hasStarted) throw new Refused('tournament_started');
    if (this.entrants.length < LIMITS.entrantsMin)
      throw new Refused('too_few_entrants', { min: LIMITS.entrantsMin });
    const rating = ({ playerId }: Entrant): number =>
      playerId ? eloOf(playerId) : Number.MIN_SAFE_INTEGER;
    this.entrants.sort((one, other) => rating(other) - rating(one));
    for (const [seed, entrant] of this.entrants.entries()) entrant.seed = seed;
    if (this.row.format === 'swiss') this.terms.rounds ??= defaultRounds(this.entrants.length);
    this.row.status = 'running';
  }

  /** While paused, matches under way are played out and no new one is opened. Finishing calls them off. */
  setStatus(status: Exclude<TournamentStatus, 'open'>): void {
    if (status === 'cancelled') this.refuseIfOver();
    else if (!this.hasStarted || this.isOver) throw new Refused('tournament_not_running');
    if (status === 'finished') this.terms.cutShort = true;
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
    if (!series || series.seeds.length < 2 || winner === undefined)
      throw new Refused('bad_correction');
    this.put({ ...series, playing: undefined, decision: { winner, verdict: 'corrected' } });
    const { pairings } = this;
    for (const [index, stored] of this.results.entries()) {
      if (stored?.seeds.length && pairings[index]?.series?.matches !== stored.matches)
        this.strikeOff(stored);
    }
    if (this.row.status === 'finished' && !this.terms.cutShort) this.row.status = 'running';
  }

  private refuseIfOver(): void {
    if (this.isOver) throw new Refused('tournament_over');
  }

  private refuseUnlessEntryIsOpen(): void {
    this.refuseIfOver();
    if (!this.takesEntry) throw new Refused('tournament_started');
  }
}
