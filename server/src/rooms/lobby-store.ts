import { randomUUID } from 'node:crypto';
import { IsNull } from 'typeorm';
import type { Phase } from '#shared/protocol/phase';
import { readCode, withNewCode } from './codes.ts';
import type { Work } from '../database/connection.ts';
import type { Database } from '../database/database.ts';
import { LobbyEntity, type Lobby } from './lobby-entity.ts';
import type { RoomPlan } from './room-plan.ts';
import { Turns } from './turns.ts';

const NOT_RUNNING = { roomId: null, status: 'waiting' } as const;

function planColumns(plan: RoomPlan): Pick<Lobby, 'name' | 'plan'> {
  return { name: plan.name, plan: plan.persistent ? JSON.stringify(plan) : null };
}

/** The open rooms and their codes. */
export class LobbyStore {
  /** A room's changes land in the order made, even when it doesn't wait for them. */
  private readonly turns = new Turns();

  constructor(
    private readonly database: Database,
    private readonly makeCode?: () => string,
  ) {}

  async open(game: string, plan: RoomPlan, hostId: string | null): Promise<Lobby> {
    const row = { id: randomUUID(), game, hostId, ...planColumns(plan), ...NOT_RUNNING };
    return withNewCode(async (code) => {
      const lobby: Lobby = { ...row, code, createdAt: Date.now() };
      await this.database.transaction((queries) => queries.insert(LobbyEntity, lobby));
      return lobby;
    }, this.makeCode);
  }

  /** Takes a code as typed. */
  async findByCode(typed: string): Promise<Lobby | undefined> {
    const code = readCode(typed);
    if (!code) return undefined;
    const lobby = await this.database.read((queries) => queries.findOneBy(LobbyEntity, { code }));
    return lobby ?? undefined;
  }

  ownedBy(hostId: string): Promise<Lobby[]> {
    return this.database.read((queries) =>
      queries.find(LobbyEntity, { where: { hostId }, order: { createdAt: 'ASC' } }),
    );
  }

  setRoomId(id: string, roomId: string): Promise<void> {
    return this.change(id, (queries) => queries.update(LobbyEntity, { id }, { roomId }));
  }

  setStatus(id: string, status: Phase): Promise<void> {
    return this.change(id, (queries) => queries.update(LobbyEntity, { id }, { status }));
  }

  setPlan(id: string, plan: RoomPlan): Promise<void> {
    return this.change(id, (queries) => queries.update(LobbyEntity, { id }, planColumns(plan)));
  }

  /** The running room is gone. A persistent one keeps its code; any other frees it. */
  close(id: string, roomId: string): Promise<void> {
    return this.change(id, async (queries) => {
      await queries.delete(LobbyEntity, { id, plan: IsNull() });
      await queries.update(LobbyEntity, { id, roomId }, NOT_RUNNING);
    });
  }

  /** Forgets a room, persistent or not. */
  remove(id: string): Promise<void> {
    return this.change(id, (queries) => queries.delete(LobbyEntity, { id }));
  }

  /** For start-up: closes the rooms that the last run left behind. */
  async closeAll(): Promise<void> {
    await this.database.transaction(async (queries) => {
      await queries.delete(LobbyEntity, { plan: IsNull() });
      await queries.updateAll(LobbyEntity, NOT_RUNNING);
    });
  }

  private async change(id: string, work: Work<unknown>): Promise<void> {
    await this.turns.run(id, () => this.database.transaction(work));
  }
}
