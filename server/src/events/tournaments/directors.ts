import AsyncLock from 'async-lock';
import type { Membership } from '#server/platform/cluster/membership';
import type { Eviction } from '#server/people/players/eviction';
import type { ScheduledMatchEnd } from '#server/play/rooms/scheduled-match';
import type { Topic } from '#server/platform/sockets/topic';
import { PeriodicJob } from '#server/platform/time/periodic-job';
import { SECOND } from '#server/platform/time/clock';
import { Director, type DirectorParts } from './director.ts';
import { claim } from './ownership.ts';
import type { TournamentRow } from './tournament-entities.ts';

const ADOPTION_MS = SECOND;
/** How many tournaments that are not under way stay loaded, for those who look at them. */
const MAX_IDLE_LOADED = 100;

export interface DirectorsParts extends DirectorParts {
  membership: Membership;
  evictions: Topic<Eviction>;
  matchEnds: Topic<ScheduledMatchEnd>;
}

/** The directors in this process. A tournament has one in the whole cluster. */
export class Directors {
  /** By code, the least recently asked for first. */
  private readonly byCode = new Map<string, Director>();
  private readonly lock = new AsyncLock({ maxPending: Infinity });
  private readonly adoption: PeriodicJob;

  constructor(private readonly parts: DirectorsParts) {
    this.adoption = new PeriodicJob(parts, ADOPTION_MS, async () => {
      for (const row of await parts.store.underWay()) await this.of(row);
    });
    parts.matchEnds.listen((end) => this.byCode.get(end.tournament)?.ended(end));
    parts.evictions.listen(({ playerId }) => {
      for (const director of this.byCode.values()) director.evicted(playerId);
    });
  }

  /** Adopts the tournaments under way whose owner is gone, from now on. */
  start(): Promise<void> {
    return this.adoption.start();
  }

  async stop(): Promise<void> {
    await this.adoption.stop();
    await Promise.all([...this.byCode.values()].map((director) => director.stop()));
  }

  /** Takes the tournament on if nobody has it. @returns undefined when it is another process's */
  of(row: TournamentRow): Promise<Director | undefined> {
    return this.lock.acquire(row.id, async () => {
      const known = this.byCode.get(row.code);
      if (known && !known.retired && known.mandate.epoch >= row.epoch) {
        this.byCode.delete(row.code);
        this.byCode.set(row.code, known);
        return known;
      }
      this.unload(row.code);
      return this.appoint(row);
    });
  }

  private async appoint(row: TournamentRow): Promise<Director | undefined> {
    const { database, membership, store, logger } = this.parts;
    const { id: tournamentId, owner, code } = row;
    const isAnothers = owner !== null && owner !== membership.id && membership.holdsLease(owner);
    if (isAnothers || membership.draining) return undefined;
    const mandate = await database.transaction((queries) => claim(queries, row, membership.id));
    if (!mandate) return undefined;
    const director = new Director(mandate, await store.load(tournamentId), this.parts);
    if (!director.isIdle) logger.info({ tournamentId }, 'A tournament under way was adopted');
    this.byCode.set(code, director);
    const idle = [...this.byCode].filter(([, { isIdle }]) => isIdle);
    for (const [oldest] of idle.slice(0, -MAX_IDLE_LOADED)) this.unload(oldest);
    return director;
  }

  private unload(code: string): void {
    void this.byCode.get(code)?.stop();
    this.byCode.delete(code);
  }
}
