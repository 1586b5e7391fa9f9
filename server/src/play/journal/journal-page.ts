import type { Match } from '#shared/kit/match';
import type { Claim, Writing } from './journal-store.ts';
import type { MatchOpening } from './match-opening.ts';

/** What a page asks of its journal. */
export interface Binding {
  /** Whether writes fail or hang just now. */
  readonly failing: boolean;
  hurry(page: JournalPage): void;
  spool(writing: Writing): Promise<void>;
  /** Resolves when no write of the page is under way. */
  remove(page: JournalPage): Promise<void>;
  discard(page: JournalPage): void;
}

/** One match's part of the journal. */
export class JournalPage {
  private written: { tick: number; total: number };
  /** How many commands are on disk, for want of the database. */
  private spooled = -1;
  private spooling: Promise<void> | undefined;
  private waiting: (() => void) | undefined;
  /** Closes the match's room, since the match is to go on in another. */
  onMoved: () => void = () => undefined;

  /** @param opening left out for a match that is in the journal already, as far as it has come */
  constructor(
    private readonly journal: Binding,
    readonly claim: Claim,
    private readonly match: Match,
    private opening?: MatchOpening,
  ) {
    this.written = { tick: match.tick, total: match.commandCount };
  }

  /** Runs `show` once every move so far is written, to the database or else to disk. A later call takes its place. */
  onceWritten(show: () => void): void {
    this.waiting = show;
    this.release();
  }

  release(): void {
    const show = this.waiting;
    if (!show) return;
    const behind = this.opening !== undefined || this.written.total < this.match.commandCount;
    if (behind && !this.journal.failing) {
      this.journal.hurry(this);
      return;
    }
    if (behind && this.spooled < this.match.commandCount && !this.match.outcome) {
      void this.spool();
      return;
    }
    this.waiting = undefined;
    show();
  }

  /** One write at a time, so that a slow disk gathers no queue. */
  spool(): Promise<void> {
    const { commandCount, tick, pace, outcome } = this.match;
    // A match that is over is kept as its result. Rebuilt with its last move, it would end a second time.
    if (outcome) {
      this.release();
      return Promise.resolve();
    }
    const isKept = pace.turnBased
      ? this.spooled === commandCount
      : tick === this.written.tick && !this.opening;
    if (isKept && !this.waiting) return Promise.resolve();
    return (this.spooling ??= this.journal.spool(this.unwritten()).then(() => {
      this.spooling = undefined;
      this.spooled = commandCount;
      this.release();
    }));
  }

  /** Someone has joined. That cannot wait for the beat, or a crash would leave them no seat. */
  amend(opening: MatchOpening): void {
    this.opening = opening;
    this.journal.hurry(this);
  }

  unwritten(): Writing {
    const { claim, match, written, opening } = this;
    const { tick, commandCount: total } = match;
    if (tick === written.tick && total === written.total) return { ...claim, opening };
    const commands = JSON.stringify(match.commandsFrom(written.total));
    const entry = { matchId: claim.id, epoch: claim.epoch, tick, total, commands };
    return { ...claim, opening, entry };
  }

  wrote({ entry, opening }: Writing): void {
    if (this.opening === opening) this.opening = undefined;
    if (entry) this.written = { tick: entry.tick, total: entry.total };
    this.release();
  }

  /** The match is over. Its journal goes in the transaction that stores the result. */
  finish(): Promise<void> {
    this.waiting = undefined;
    return this.journal.remove(this);
  }

  /** The match ends with no result. One that has moved, or is being handed over, stays in the journal. */
  discard(): void {
    this.waiting = undefined;
    this.journal.discard(this);
  }
}
