import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { Bans } from '#server/people/bans/bans';
import type { Cards } from '#server/people/classes/cards';
import {
  ClassEntity,
  ClassTeacherEntity,
  PupilEntity,
  type Pupil,
} from '#server/people/classes/class-entities';
import { classOf, type SchoolClass } from '#server/people/classes/class-rules';
import type { Freezes } from '#server/people/classes/freezes';
import { namesOf } from '#server/people/players/find-players';
import { foldCase, tidyName } from '#server/people/players/names';
import type { RemovalParts } from '#server/people/players/player-data';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Viewers } from '#server/people/social/viewers';
import { rowLock, type Database, type Queries } from '#server/platform/database/connection';
import {
  route,
  type Definition,
  type Identity,
  type RawAnswer,
  type Route,
} from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { RoomDirectory } from '#server/play/directory/room-directory';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import type { InstalledGame } from '#server/records/games/catalog';
import type { Tournaments } from '../tournaments/tournaments.ts';

/** What a teacher's routes use of the rest of the server. */
export interface ClassroomParts extends RemovalParts, Pick<Platform, 'clock'> {
  bans: Bans;
  cards: Cards;
  freezes: Freezes;
  games: readonly InstalledGame[];
  playerMessages: PlayerMessages;
  rooms: RoomDirectory;
  seatRegistry: SeatRegistry;
  tournaments: Tournaments;
  viewers: Viewers;

  /** In the desktop app: whoever calls from this computer is a teacher. */
  hostTeaches: boolean;
}

export type NamedPupil = Pupil & { username: string };

/** A class that this player teaches. Any other does not exist for them. */
export async function taughtClass(
  queries: Queries,
  { id: playerId }: Identity,
  classId: string,
  lock = false,
): Promise<SchoolClass> {
  const isOwn =
    z.uuid().safeParse(classId).success &&
    (await queries.existsBy(ClassTeacherEntity, { playerId, classId }));
  if (!isOwn) throw new Refused('class_not_found');
  return classOf(
    await queries.findOneOrFail(ClassEntity, {
      where: { id: classId },
      lock: lock ? rowLock(queries) : undefined,
    }),
  );
}

/** A class's pupils in the register's order or, given names, those alone. */
export async function pupilsOf(
  queries: Queries,
  classId: string,
  usernames?: string[],
): Promise<NamedPupil[]> {
  const rows = await queries.find(PupilEntity, { where: { classId }, order: { number: 'ASC' } });
  const names = await namesOf(
    queries,
    rows.map(({ playerId }) => playerId),
  );
  const pupils = rows.map((row) => ({ ...row, username: names.get(row.playerId) ?? '' }));
  if (!usernames) return pupils;
  const asked = new Set(usernames.map((name) => foldCase(tidyName(name))));
  const found = pupils.filter(({ username }) => asked.has(foldCase(username)));
  if (found.length < asked.size) throw new Refused('player_not_found');
  return found;
}

export const idsOf = (players: { playerId: string }[]): string[] =>
  players.map(({ playerId }) => playerId);

type ClassCall<Body, Query> = Parameters<Definition<'player', Body, Query, unknown>['handle']>[0];

/** Declares a route that only the class's teachers get past. */
export function classRoute<Answer = unknown, Body = undefined, Query = undefined>(
  database: Database,
  line: `${Uppercase<Route['method']>} /api/classes/:id${string}`,
  definition: Omit<Definition<'player', Body, Query, Answer>, 'handle'> & {
    handle(own: SchoolClass, call: ClassCall<Body, Query>): Promise<NoInfer<Answer> | RawAnswer>;
  },
): Route {
  return route<'player', Answer, Body, Query>(line, {
    ...definition,
    handle: async (call) =>
      definition.handle(
        await database.read((queries) => taughtClass(queries, call.player, call.param('id'))),
        call,
      ),
  });
}
