import {
  banRequestShape,
  namedPlayerShape,
  renameRequestShape,
  resetSignInShape,
} from '#shared/protocol/admin';
import { refusal, Refused } from '#shared/protocol/errors';
import { reportsQueryShape, reportsShape } from '#shared/protocol/reports';
import type { Bans } from '#server/people/bans/bans';
import { ClassTeacherEntity, TeacherEntity } from '#server/people/classes/class-entities';
import { refuseIfLastTeacher } from '#server/people/classes/class-rules';
import type { AuthService } from '#server/people/players/auth-service';
import { namedPlayer } from '#server/people/players/find-players';
import {
  removeAccount,
  renameAccount,
  type RemovalParts,
} from '#server/people/players/player-data';
import type { Player } from '#server/people/players/player-entity';
import { closeReport, readReports } from '#server/people/reports/subject';
import { dropUnknownFriends } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import { insertNew } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import type { Clock } from '#server/platform/time/clock';
import { resetRating } from '#server/records/ratings/ratings';
import { adminRoute, type AuditLog } from './audit-log.ts';

export interface PlayerControlParts extends RemovalParts {
  clock: Clock;
  audit: AuditLog;
  auth: AuthService;
  bans: Bans;
  viewers: Viewers;
}

/** What an admin does to a player. */
export function playerControls(parts: PlayerControlParts): Route[] {
  const { audit, auth, bans, clock, database, evictions } = parts;
  const named = ({ username }: { username: string }): Promise<Player> =>
    database.read((queries) => namedPlayer(queries, username));

  return [
    audit.action('POST /admin/ban', {
      summary: 'Disconnect a player everywhere, and keep them out',
      body: banRequestShape,
      async handle({ body }) {
        const { id: playerId } = await named(body);
        await bans.impose({ playerId, kind: 'ban', reason: body.reason ?? '' }, body.seconds);
      },
    }),
    audit.action('POST /admin/unban', {
      summary: "Lift a player's ban or kick",
      body: namedPlayerShape,
      handle: async ({ body }) => bans.lift((await named(body)).id, 'ban', 'kick'),
    }),
    audit.action('POST /admin/mute', {
      summary: 'Stop all that a player writes from reaching others, and tell them',
      body: banRequestShape,
      async handle({ body }) {
        const { id: playerId } = await named(body);
        await bans.impose({ playerId, kind: 'mute', reason: body.reason ?? '' }, body.seconds);
      },
    }),
    audit.action('POST /admin/unmute', {
      summary: 'Lift a mute',
      body: banRequestShape,
      handle: async ({ body }) => bans.lift((await named(body)).id, 'mute'),
    }),
    audit.action('POST /admin/delete', {
      summary: "Delete a player's account",
      body: banRequestShape,
      handle: async ({ body }) => removeAccount(parts, (await named(body)).id),
    }),
    adminRoute('GET /admin/reports', {
      summary: "Players' reports, with their evidence",
      query: reportsQueryShape,
      answer: reportsShape,
      handle: ({ query: { closed, ...page } }) =>
        database.read((queries) => readReports(queries, { closed }, page)),
    }),
    audit.action('POST /admin/reports/:id/close', {
      summary: 'Take a report off the queue. It is still kept',
      handle: ({ param }) => database.transaction((queries) => closeReport(queries, param('id'))),
    }),
    audit.action('POST /admin/rename', {
      summary: 'Give a player another name, in their history too',
      body: renameRequestShape,
      handle: async ({ body }) => renameAccount(parts, (await named(body)).id, body.newName),
    }),
    audit.action('POST /admin/teachers', {
      summary: 'Make an account with a password a teacher',
      body: namedPlayerShape,
      async handle({ body }) {
        const { id: playerId, passwordHash } = await named(body);
        if (passwordHash === null) throw new Refused('teacher_needs_password');
        await database.transaction((queries) => insertNew(queries, TeacherEntity, [{ playerId }]));
      },
    }),
    audit.action('POST /admin/teachers/remove', {
      summary: 'Take a teacher out of all classes, and make them a player again',
      body: namedPlayerShape,
      async handle({ body }) {
        const { id: playerId } = await named(body);
        await database.transaction(async (queries) => {
          await refuseIfLastTeacher(queries, playerId);
          await queries.delete(ClassTeacherEntity, { playerId });
          await queries.delete(TeacherEntity, { playerId });
          await dropUnknownFriends(queries, playerId);
        });
        await parts.viewers.changed(playerId);
      },
    }),
    audit.action('POST /admin/reset-rating', {
      summary: "Put a player's ratings back to the start, and take them off the leaderboards",
      body: namedPlayerShape,
      async handle({ body }) {
        const { id } = await named(body);
        await database.transaction((queries) => resetRating(queries, id, clock.now()));
      },
    }),
    audit.action('POST /admin/reset-sign-in', {
      summary: 'Give a player a new password, and end all their sign-ins',
      body: namedPlayerShape,
      answer: resetSignInShape,
      async handle({ body }) {
        const player = await named(body);
        const password = await auth.resetPassword(player);
        evictions.publish({ playerId: player.id, reason: refusal('signed_out'), seat: 'held' });
        return { password };
      },
    }),
  ];
}
