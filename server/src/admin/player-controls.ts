import type { ZodType } from 'zod';
import {
  banRequestShape,
  namedPlayerShape,
  renameRequestShape,
  resetSignInShape,
} from '#shared/protocol/admin';
import { refusal } from '#shared/protocol/errors';
import { doneShape } from '#shared/protocol/server-info';
import type { Bans } from '#server/people/bans/bans';
import type { AuthService, Identity } from '#server/people/players/auth-service';
import type { Eviction } from '#server/people/players/eviction';
import { namedPlayer } from '#server/people/players/find-players';
import { renamePlayer } from '#server/people/players/player-data';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';
import type { Topic } from '#server/platform/sockets/topic';
import type { Subject } from '#server/platform/subject';
import type { Clock } from '#server/platform/time/clock';
import { resetRating } from '#server/records/ratings/ratings';
import type { AuditLog } from './audit-log.ts';

export interface PlayerControlParts {
  audit: AuditLog;
  auth: AuthService;
  bans: Bans;
  clock: Clock;
  database: Database;
  evictions: Topic<Eviction>;
  subjects: readonly Subject[];
}

interface Control<Body, Answer> {
  path: string;
  summary: string;
  body: ZodType<Body>;
  answer: ZodType<Answer>;
  act(player: Identity, body: Body): Promise<Answer>;
}

/** What an admin does to a player. */
export function playerControls(parts: PlayerControlParts): Route[] {
  const { audit, auth, bans, clock, database, evictions } = parts;

  function control<Body extends { username: string }, Answer>(terms: Control<Body, Answer>): Route {
    return route({
      ...terms,
      method: 'post',
      access: 'public',
      handle: ({ body }) =>
        audit.record(terms.path, body, async () =>
          terms.act(await database.read((queries) => namedPlayer(queries, body.username)), body),
        ),
    });
  }

  return [
    control({
      path: '/admin/ban',
      summary: 'Disconnect a player everywhere, and keep them out',
      body: banRequestShape,
      answer: doneShape,
      async act({ id }, { reason = '', seconds }) {
        await bans.impose({ playerId: id, kind: 'ban', reason }, seconds);
        return {};
      },
    }),
    control({
      path: '/admin/unban',
      summary: "Lift a player's ban or kick",
      body: namedPlayerShape,
      answer: doneShape,
      async act({ id }) {
        await bans.lift(id);
        return {};
      },
    }),
    control({
      path: '/admin/rename',
      summary: 'Give a player another name, in their history too',
      body: renameRequestShape,
      answer: doneShape,
      async act({ id: playerId }, { newName }) {
        const username = await database.transaction((queries) =>
          renamePlayer(parts.subjects, queries, playerId, newName),
        );
        const reason = refusal('renamed', { username });
        evictions.publish({ playerId, reason, seat: 'held', newName: username });
        return {};
      },
    }),
    control({
      path: '/admin/reset-rating',
      summary: "Put a player's ratings back to the start, and take them off the leaderboards",
      body: namedPlayerShape,
      answer: doneShape,
      async act({ id }) {
        await database.transaction((queries) => resetRating(queries, id, clock.now()));
        return {};
      },
    }),
    control({
      path: '/admin/reset-sign-in',
      summary: 'Give a player a new password, and end all their sign-ins',
      body: namedPlayerShape,
      answer: resetSignInShape,
      async act(player) {
        const password = await auth.resetPassword(player);
        evictions.publish({ playerId: player.id, reason: refusal('signed_out'), seat: 'held' });
        return { password };
      },
    }),
  ];
}
