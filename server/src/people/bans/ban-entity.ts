import { EntitySchema } from 'typeorm';
import type { ShownBan } from '#shared/protocol/players';
import { timeColumn } from '#server/platform/database/columns';
import { references } from '#server/platform/database/columns';

/** What keeps a player out. They have one of each kind at most, so a kick never shortens a ban. */
export interface Ban {
  playerId: string;
  /** A `ban` is an admin's, and a `kick` the guard's. */
  kind: 'ban' | 'kick';
  reason: string;
  /** `FOR_EVER` for one that lasts until it is lifted. */
  until: number;
}

export const FOR_EVER = Number.MAX_SAFE_INTEGER;

export function shownBan({ kind, reason, until }: Ban): ShownBan {
  return { kind, reason, until: until === FOR_EVER ? null : new Date(until).toISOString() };
}

export const BanEntity = new EntitySchema<Ban>({
  name: 'bans',
  columns: {
    playerId: { type: 'uuid', name: 'player_id', primary: true },
    kind: { type: 'text', primary: true },
    reason: { type: 'text' },
    until: timeColumn('ends_at'),
  },
  foreignKeys: [references('players', 'playerId')],
});
