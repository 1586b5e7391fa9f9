import { randomUUID } from 'node:crypto';
import AsyncLock from 'async-lock';
import { In, IsNull, Not, Raw, type FindOptionsWhere } from 'typeorm';
import type { Phase } from '#shared/protocol/phase';
import type { Database, Queries, Work } from '#server/platform/database/connection';
import type { Spool } from '../journal/spool.ts';
import { LiveMatchEntity } from '../journal/subject.ts';
import { readCode, RoomEntity, withNewCode, type RoomRow } from '../registry/room-entity.ts';
import type { RoomPlan } from '../registry/room-plan.ts';

const NOT_RUNNING = { roomId: null, status: 'waiting' } as const;
/** A row that no room has claimed by then was left by a start that failed. */
const START_MS = 60_000;

/** A room whose match is in the journal keeps its row, for whoever takes the match over. */
async function release(queries: Queries, rooms: FindOptionsWhere<RoomRow>): Promise<void> {
  const deletion = queries.createQueryBuilder().delete().from(RoomEntity);
  deletion.where({ ...rooms, plan: IsNull() });
  await deletion.andWhere('id NOT IN (SELECT lobby_id FROM live_matches)').execute();
  await queries.update(RoomEntity, rooms, NOT_RUNNING);
}

function planColumns(plan: RoomPlan): Pick<RoomRow, 'name' | 'plan' | 'draft'> {
  const text = JSON.stringify(plan);
  return {
    name: plan.name,
    plan: plan.persistent ? text : null,
    draft: plan.persistent ? null : text,
  };
}

/** The open rooms and their codes. */
export class RoomStore {
  /** A room's changes land in the order made, even when it doesn't wait for them. */
  private readonly lock = new AsyncLock({ maxPending: Infinity });

  constructor(
    private readonly database: Database,
    private readonly processId: string,
    private readonly spool: Pick<Spool, 'roomsOf'>,
    private readonly makeCode?: () => string,
  ) {}

  async open(
    game: string,
    plan: RoomPlan,
    hostId: string | null,
    id: string = randomUUID(),
  ): Promise<RoomRow> {
    const fields = { id, game, hostId, ...planColumns(plan), ...NOT_RUNNING };
    return withNewCode(async (code) => {
      const row = { ...fields, code, processId: this.processId, createdAt: Date.now() };
      await this.database.transaction((queries) => queries.insert(RoomEntity, row));
      return row;
    }, this.makeCode);
  }

  /** Takes a code as typed. */
  async findByCode(typed: string): Promise<RoomRow | undefined> {
    const code = readCode(typed);
    if (!code) return undefined;
    const row = await this.database.read((queries) => queries.findOneBy(RoomEntity, { code }));
    return row ?? undefined;
  }

  ownedBy(hostId: string): Promise<RoomRow[]> {
    return this.database.read((queries) =>
      queries.find(RoomEntity, { where: { hostId }, order: { createdAt: 'ASC' } }),
    );
  }

  /** The room of a journaled match that this player is, or was, seated in. */
  async withMatchOf(playerId: string): Promise<RoomRow[]> {
    const seated = `SELECT lobby_id FROM live_matches JOIN live_seats ON match_id = live_matches.id
      WHERE player_id = :playerId`;
    const id = Raw((column) => `${column} IN (${seated})`, { playerId });
    const spooled = { id: In(this.spool.roomsOf(playerId)), roomId: Not(IsNull()) };
    return this.database.read((queries) => queries.findBy(RoomEntity, [{ id }, spooled]));
  }

  hasMatchInJournal(lobbyId: string): Promise<boolean> {
    return this.database.read((queries) => queries.existsBy(LiveMatchEntity, { lobbyId }));
  }

  /**
   * Makes a room of this process the one that the code leads to. Of two that try, one succeeds.
   *
   * @param last the room that it is to take the place of; any, when left out
   */
  async claim(id: string, roomId: string, last?: string | null): Promise<boolean> {
    const row = last === undefined ? { id } : { id, roomId: last ?? IsNull() };
    const { affected } = await this.database.transaction((queries) =>
      queries.update(RoomEntity, row, { roomId, processId: this.processId }),
    );
    return affected === 1;
  }

  setStatus(id: string, roomId: string, status: Phase): Promise<void> {
    return this.change(id, (queries) => queries.update(RoomEntity, { id, roomId }, { status }));
  }

  setPlan(id: string, plan: RoomPlan): Promise<void> {
    return this.change(id, (queries) => queries.update(RoomEntity, { id }, planColumns(plan)));
  }

  /** The running room is gone. A persistent one keeps its code; any other frees it. */
  close(id: string, roomId: string): Promise<void> {
    return this.change(id, (queries) => release(queries, { id, roomId }));
  }

  /** Forgets a room, persistent or not. */
  remove(id: string): Promise<void> {
    return this.change(id, (queries) => queries.delete(RoomEntity, { id }));
  }

  /** For an admin: forgets its match too, so that one that is moving is not rebuilt. */
  erase(id: string): Promise<void> {
    return this.change(id, async (queries) => {
      await queries.delete(LiveMatchEntity, { lobbyId: id });
      await queries.delete(RoomEntity, { id });
    });
  }

  /** Closes the rooms of processes that are gone, and this one's that an outage kept from closing. */
  async closeLeftovers(isRunning: (roomId: string) => boolean): Promise<void> {
    const { database, processId } = this;
    const own = await database.read((queries) => queries.findBy(RoomEntity, { processId }));
    const settled = own.filter(({ createdAt }) => Date.now() - createdAt > START_MS);
    const stopped = settled.flatMap(({ roomId }) =>
      roomId === null || isRunning(roomId) ? [] : roomId,
    );
    const unclaimed = settled.flatMap(({ id, roomId, plan }) =>
      roomId === null && plan === null ? id : [],
    );
    const gone = Raw((column) => `${column} NOT IN (SELECT id FROM processes)`);
    const left = { processId: gone, id: Not(In(this.spool.roomsOf())) };
    await database.transaction(async (queries) => {
      // A hosted room that waited is kept as an unclaimed one is, which gives its players time to come back.
      const waiting = {
        ...left,
        hostId: Not(IsNull()),
        draft: Not(IsNull()),
        status: 'waiting' as const,
      };
      await queries.update(RoomEntity, waiting, {
        ...NOT_RUNNING,
        processId,
        createdAt: Date.now(),
      });
      await release(queries, left);
      await release(queries, { roomId: In(stopped) });
      await release(queries, { id: In(unclaimed), roomId: IsNull() });
    });
  }

  private async change(id: string, work: Work<unknown>): Promise<void> {
    await this.lock.acquire(id, () => this.database.transaction(work));
  }
}
