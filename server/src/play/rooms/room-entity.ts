import { EntitySchema } from 'typeorm';
import type { Phase } from '#shared/protocol/phase';
import { timeColumn } from '#server/platform/database/columns';

/** An open room. */
export interface Lobby {
  id: string;
  code: string;
  name: string;
  /** Who opened it; null for a quick match. */
  hostId: string | null;
  game: string;
  status: Phase;
  /** Colyseus's id for the room; null while it is not running. */
  roomId: string | null;
  /** The process that runs it, or last did. */
  processId: string;
  /** A persistent room's `RoomPlan`, as JSON; null for any other room. */
  plan: string | null;
  createdAt: number;
}

export const RoomEntity = new EntitySchema<Lobby>({
  name: 'lobbies',
  columns: {
    id: { type: 'uuid', primary: true },
    code: { type: 'text' },
    name: { type: 'text' },
    hostId: { type: 'uuid', name: 'host_id', nullable: true },
    game: { type: 'text' },
    status: { type: 'text' },
    roomId: { type: 'text', name: 'room_id', nullable: true },
    processId: { type: 'text', name: 'process_id' },
    plan: { type: 'text', nullable: true },
    createdAt: timeColumn('created_at'),
  },
  indices: [
    { name: 'lobbies_by_code', columns: ['code'], unique: true },
    { name: 'lobbies_by_host', columns: ['hostId'] },
  ],
  foreignKeys: [
    {
      target: 'players',
      columnNames: ['hostId'],
      referencedColumnNames: ['id'],
      onDelete: 'SET NULL',
    },
  ],
});
