import { In } from 'typeorm';
import { adminPlayersShape, playerSearchShape } from '#shared/protocol/admin';
import type { Page } from '#shared/protocol/paging';
import { bansAgainst } from '#server/people/bans/bans';
import { shownBan } from '#server/people/bans/subject';
import { PupilEntity, TeacherEntity } from '#server/people/classes/class-entities';
import { nameKeys, tidyName } from '#server/people/players/names';
import {
  BotEntity,
  FormerNameEntity,
  PlayerEntity,
  type Player,
} from '#server/people/players/player-entity';
import { isPostgres, type Queries } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import { isoOf } from '#server/platform/time/clock';
import { adminRoute } from './audit-log.ts';

/** In any case, and by look-alike letters too, so that a name in disguise is found. */
async function matching(queries: Queries, typed: string, page: Page): Promise<Player[]> {
  // PostgreSQL fails on a NUL, even in a comparison.
  if (typed.includes('\0')) return [];
  const part = `%${nameKeys(tidyName(typed)).caseKey.replace(/[!%_]/g, '!$&')}%`;
  const has = "case_key LIKE :part ESCAPE '!'";
  // In the order of bytes, which is the same on both databases.
  const order = isPostgres(queries) ? 'player.case_key COLLATE "C"' : 'player.case_key';
  return queries
    .createQueryBuilder(PlayerEntity, 'player')
    .where(
      `player.${has} OR player.id IN (SELECT player_id FROM former_names WHERE former_names.${has})`,
      { part },
    )
    .orderBy(order)
    .offset(page.offset)
    .limit(page.limit)
    .getMany();
}

export function playerSearchRoute({
  database,
  clock,
}: Pick<Platform, 'clock' | 'database'>): Route {
  return adminRoute('GET /admin/players', {
    summary: 'The players whose names, or former names, hold some letters',
    query: playerSearchShape,
    answer: adminPlayersShape,
    async handle({ query: { search, limit, offset } }) {
      const found = await database.read((queries) =>
        matching(queries, search, { offset, limit: limit + 1 }),
      );
      const ids = found.map(({ id }) => id);
      const inForce = await database.read((queries) => bansAgainst(queries, ids, clock.now()));
      const former = await database.read((queries) =>
        queries.findBy(FormerNameEntity, { playerId: In(ids) }),
      );
      const where = { playerId: In(ids) };
      const roles = await database.read(
        async (queries) =>
          new Map<string, 'teacher' | 'pupil' | 'bot'>([
            ...(await queries.findBy(BotEntity, where)).map(
              ({ playerId }) => [playerId, 'bot'] as const,
            ),
            ...(await queries.findBy(TeacherEntity, where)).map(
              ({ playerId }) => [playerId, 'teacher'] as const,
            ),
            ...(await queries.findBy(PupilEntity, where)).map(
              ({ playerId }) => [playerId, 'pupil'] as const,
            ),
          ]),
      );
      const players = found.slice(0, limit).map((player) => {
        const own = inForce.filter(({ playerId }) => playerId === player.id).map(shownBan);
        return {
          username: player.username,
          elo: player.elo,
          gamesPlayed: player.gamesPlayed,
          lastActive: isoOf(player.lastActive),
          hasPassword: player.passwordHash !== null,
          role: roles.get(player.id),
          ban: own.find(({ kind }) => kind !== 'mute') ?? null,
          mute: own.find(({ kind }) => kind === 'mute') ?? null,
          formerNames: former.flatMap((row) => (row.playerId === player.id ? row.username : [])),
        };
      });
      return { players, more: found.length > limit };
    },
  });
}
