import {
  banRequestShape,
  namedPlayerShape,
  renameRequestShape,
  resetSignInShape,
} from '#shared/protocol/admin';
import { refusal } from '#shared/protocol/errors';
import type { Bans } from '#server/people/bans/bans';
import type { AuthService } from '#server/people/players/auth-service';
import type { Evictions } from '#server/people/players/eviction';
import { namedPlayer } from '#server/people/players/find-players';
import { renamePlayer } from '#server/people/players/player-data';
import type { Player } from '#server/people/players/player-entity';
import type { Route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Subject } from '#server/platform/subject';
import { resetRating } from '#server/records/ratings/ratings';
import type { AuditLog } from './audit-log.ts';

export interface PlayerControlParts extends Pick<Platform, 'clock' | 'database'> {
  audit: AuditLog;
  auth: AuthService;
  bans: Bans;
  evictions: Evictions;
  subjects: readonly Subject[];
}

/** What an admin does to a player. */
export function playerControls(parts: PlayerControlParts): Route[] {
  const { audit, auth, bans, clock, database, evictions, subjects } = parts;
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
      handle: async ({ body }) => bans.lift((await named(body)).id),
    }),
    audit.action('POST /admin/rename', {
      summary: 'Give a player another name, in their history too',
      body: renameRequestShape,
      async handle({ body }) {
        const { id: playerId } = await named(body);
        const username = await database.transaction((queries) =>
          renamePlayer(subjects, queries, playerId, body.newName),
        );
        const reason = refusal('renamed', { username });
        evictions.publish({ playerId, reason, seat: 'held', newName: username });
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
