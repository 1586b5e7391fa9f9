import type { ShownBan } from '#shared/protocol/players';
import { idOf, table, text, time, type RowOf } from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';
import { isoOf } from '#server/platform/time/clock';

/** What keeps a player out, or silent. They have one of each kind at most, so a kick never shortens a ban. */
export const BanEntity = table('bans', {
  playerId: idOf('players').primary(),
  /** A `ban` and a `mute` are an admin's, and a `kick` the guard's. */
  kind: text<ShownBan['kind']>().primary(),
  reason: text(),
  /** `FOR_EVER` for one that lasts until it is lifted. */
  until: time.with({ name: 'ends_at' }),
});
export type Ban = RowOf<typeof BanEntity>;

export const FOR_EVER = Number.MAX_SAFE_INTEGER;

export function shownBan({ kind, reason, until }: Ban): ShownBan {
  return { kind, reason, until: until === FOR_EVER ? null : isoOf(until) };
}

export const bansSubject = {
  entities: [BanEntity],
  exportPlayer: async (database, playerId) => ({
    bans: (await database.read((queries) => queries.findBy(BanEntity, { playerId }))).map(shownBan),
  }),
} satisfies Subject;
