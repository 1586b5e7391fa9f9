import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { at } from '#shared/kit/at';
import type { Match } from '#shared/kit/match';
import { BEAT_MS } from '#server/platform/cluster/membership';
import { isOutage } from '#server/platform/database/failures';
import type { Platform } from '#server/platform/platform';
import { Timer } from '#server/platform/time/clock';
import { JournalPage, type Binding } from './journal-page.ts';
import { discardJournal, disown, writeJournal, type Claim, type Writing } from './journal-store.ts';
import type { MatchOpening } from './match-opening.ts';
import type { Spool } from './spool.ts';

/** Bounds how long a write keeps the thread, to some 2 ms. Ticks run between two. */
const PAGES_PER_WRITE = 50;
/** Between two writes of a batch. Back to back, they would leave a busy process no time to catch up. */
const REST_MS = 85;
/** A write that has hung over this many batches counts as failing. A frozen process skips only one. */
const MAX_OVERDUE_BATCHES = 3;

type Parts = Pick<Platform, 'clock' | 'database' | 'logger'> & {
  spool: Pick<Spool, 'keep' | 'settled'>;
};

/** Writes down the matches that this process plays: each of them once a beat, and a page that is in a hurry at once. */
export class Journal implements Binding {
  failing = false;
  private readonly pages = new Set<JournalPage>();
  private readonly due = new Set<JournalPage>();
  private readonly discarded = new Set<Claim>();
  private readonly serially = pLimit(1);
  private readonly batches: Timer;
  private readonly rest: Timer;
  /** Those of this batch that are not due yet. */
  private later: JournalPage[] = [];
  private next: Promise<void> | undefined;
  /** How many batches have fallen due since a write last ended. */
  private overdue = 0;
  private handingOver = false;

  constructor(
    private readonly processId: string,
    private readonly parts: Parts,
  ) {
    this.batches = new Timer(parts.clock);
    this.rest = new Timer(parts.clock);
    this.batch();
  }

  /** @param opening left out for a match that was taken over */
  open(claim: Claim, match: Match, opening?: MatchOpening): JournalPage {
    const page = new JournalPage(this, claim, match, opening);
    this.pages.add(page);
    if (opening) this.hurry(page);
    return page;
  }

  hurry(page: JournalPage): void {
    this.due.add(page);
    void this.flush();
  }

  spool(writing: Writing): Promise<void> {
    return this.parts.spool.keep(writing);
  }

  remove(page: JournalPage): Promise<void> {
    this.pages.delete(page);
    this.due.delete(page);
    return this.failing ? Promise.resolve() : this.flush();
  }

  discard(page: JournalPage): void {
    if (this.handingOver) return;
    this.discarded.add(page.claim);
    void this.remove(page);
  }

  /** Resolves once no move waits to be written, or none can be. */
  async settled(): Promise<void> {
    do await this.flush();
    while (this.due.size > 0 && !this.failing);
    await this.parts.spool.settled();
  }

  /** Stops every match where it is, and writes it down for the next owner. */
  async handOver(): Promise<void> {
    this.handingOver = true;
    this.batches.clear();
    this.rest.clear();
    for (const page of this.pages) {
      page.onMoved();
      this.due.add(page);
    }
    const spoolAll = (): Promise<unknown> =>
      Promise.all(this.failing ? [...this.pages].map((page) => page.spool()) : []);
    // Before and after, since a write may hang until the process has gone, or be the first to fail.
    await spoolAll();
    await this.settled();
    await spoolAll();
    const ids = [...this.pages].map(({ claim }) => claim.id);
    this.pages.clear();
    if (ids.length === 0) return;
    await this.parts.database.transaction((queries) => disown(queries, this.processId, ids));
  }

  private batch(): void {
    this.batches.set(BEAT_MS, this.batch.bind(this));
    if (this.pages.size + this.discarded.size === 0) return;
    if (++this.overdue > MAX_OVERDUE_BATCHES) this.fail();
    const leftOver = this.later;
    // A page only ever moves forward in this order, so it is never written later than in the last beat.
    this.later = [...this.pages];
    this.advance(leftOver);
  }

  private advance(leftOver: JournalPage[] = []): void {
    const pages = [...leftOver, ...this.later.splice(0, PAGES_PER_WRITE)];
    for (const page of pages) if (this.pages.has(page)) this.due.add(page);
    void this.flush();
    if (this.later.length > 0) this.rest.set(REST_MS, this.advance.bind(this));
  }

  /** All that falls due while one write is under way goes in the next. */
  private flush(): Promise<void> {
    return (this.next ??= this.serially(async () => {
      this.next = undefined;
      const pages = [...this.due];
      this.due.clear();
      try {
        while (pages.length > 0) {
          await this.write(pages.splice(0, PAGES_PER_WRITE));
          if (pages.length > 0) await setImmediate();
        }
        for (const claim of this.discarded) {
          await this.parts.database.transaction((queries) => discardJournal(queries, claim));
          this.discarded.delete(claim);
        }
      } catch (error) {
        if (!isOutage(error)) this.parts.logger.error({ err: error }, 'The journal failed');
        this.fail();
      }
      this.overdue = 0;
    }));
  }

  private async write(pages: JournalPage[]): Promise<void> {
    const writings = pages.map((page) => page.unwritten());
    const moved = await this.parts.database.transaction((queries) =>
      writeJournal(queries, this.processId, writings),
    );
    this.failing = false;
    for (const [index, page] of pages.entries()) {
      const { id: matchId } = page.claim;
      if (!moved.includes(matchId)) page.wrote(at(writings, index));
      else if (this.pages.delete(page)) {
        this.parts.logger.warn({ matchId }, 'A match has been taken over by another process');
        page.onMoved();
      }
    }
  }

  /** Play goes on, with its moves kept on disk, and the journal catches up when it can. */
  private fail(): void {
    this.failing = true;
    for (const page of this.pages) void page.spool();
  }
}
