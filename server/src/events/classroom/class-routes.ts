import { randomUUID } from 'node:crypto';
import { IANAZone } from 'luxon';
import {
  classChangesShape,
  classShape,
  createClassShape,
  createdClassShape,
  ownClassesShape,
  type ClassRules,
  type ClassView,
} from '#shared/protocol/classes';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { listedRoomShape } from '#shared/protocol/rooms';
import { bansAgainst } from '#server/people/bans/bans';
import {
  ClassEntity,
  ClassTeacherEntity,
  PupilEntity,
  TeacherEntity,
} from '#server/people/classes/class-entities';
import {
  classesTaughtBy,
  classRow,
  isOpen,
  type SchoolClass,
} from '#server/people/classes/class-rules';
import { findPlayers, namesOf } from '#server/people/players/find-players';
import { ReportEntity, reportsOfClass } from '#server/people/reports/subject';
import { dropUnknownFriends } from '#server/people/social/reach';
import { insertNew, type Queries } from '#server/platform/database/connection';
import { route, type Identity, type Route } from '#server/platform/http/route';
import { findGame } from '#server/records/games/catalog';
import { inLobby } from '../lobby/subject.ts';
import { classRoute, idsOf, pupilsOf, taughtClass, type ClassroomParts } from './classroom.ts';

/** Stores a change, and has it hold for every open socket. */
export async function changeClass(
  parts: ClassroomParts,
  teacher: Identity,
  classId: string,
  changes: Partial<ClassRules>,
): Promise<void> {
  checkTimeZone(changes.timeZone);
  const members = await parts.database.transaction(async (queries) => {
    await queries.update(
      ClassEntity,
      classId,
      classRow({ ...(await taughtClass(queries, teacher, classId, true)), ...changes }),
    );
    return [
      ...(await queries.findBy(PupilEntity, { classId })),
      ...(await queries.findBy(ClassTeacherEntity, { classId })),
    ];
  });
  await parts.freezes.changed();
  await parts.viewers.changed(...idsOf(members));
}

function checkTimeZone(name = 'UTC'): void {
  if (!IANAZone.isValidZone(name))
    throw new Refused('invalid_request', {
      problem: 'timeZone: a zone is named like Europe/Madrid',
    });
}

async function addTeacher(queries: Queries, playerId: string, classId: string): Promise<void> {
  await insertNew(queries, ClassTeacherEntity, [{ playerId, classId }]);
  if ((await queries.countBy(ClassTeacherEntity, { playerId })) > LIMITS.classesPerTeacher)
    throw new Refused('too_many_classes', { limit: LIMITS.classesPerTeacher });
  if ((await queries.countBy(ClassTeacherEntity, { classId })) > LIMITS.teachersPerClass)
    throw new Refused('too_many_teachers', { limit: LIMITS.teachersPerClass });
}

async function namedTeacher(queries: Queries, typed: string): Promise<string> {
  const [player] = await findPlayers(queries, [typed]);
  if (!player || !(await queries.existsBy(TeacherEntity, { playerId: player.id })))
    throw new Refused('no_such_teacher');
  return player.id;
}

async function classView(
  { clock, database, seatRegistry }: ClassroomParts,
  own: SchoolClass,
): Promise<ClassView> {
  const { pupils, bans, ...rest } = await database.read(async (queries) => {
    const rows = await pupilsOf(queries, own.id);
    const teachers = await namesOf(
      queries,
      idsOf(await queries.findBy(ClassTeacherEntity, { classId: own.id })),
    );
    return {
      pupils: rows,
      bans: await bansAgainst(queries, idsOf(rows), clock.now()),
      teachers: [...teachers.values()].sort(),
      openReports: await queries.countBy(ReportEntity, {
        ...reportsOfClass(own.id),
        closed: false,
      }),
    };
  });
  const present = await inLobby(idsOf(pupils));
  const shown = pupils.map(async ({ playerId, realName, username }) => {
    const { data: room } = listedRoomShape.safeParse(
      (await seatRegistry.roomOf(playerId))?.metadata,
    );
    return {
      realName,
      username,
      here: present.has(playerId),
      muted: bans.some((ban) => ban.playerId === playerId && ban.kind === 'mute'),
      room: room ? { code: room.code, game: room.game, phase: room.phase } : null,
    };
  });
  return { ...own, ...rest, isOpen: isOpen(own, clock.now()), pupils: await Promise.all(shown) };
}

/** Classes, their settings and their teachers. */
export function classRoutes(parts: ClassroomParts): Route[] {
  const { cards, database, games, hostTeaches, viewers } = parts;

  const isTeacher = async (
    queries: Queries,
    playerId: string,
    isLocal: boolean,
  ): Promise<boolean> =>
    hostTeaches && isLocal
      ? !(await queries.existsBy(PupilEntity, { playerId }))
      : queries.existsBy(TeacherEntity, { playerId });

  return [
    route('GET /api/classes', {
      summary: 'Whether you are a teacher, and your classes',
      answer: ownClassesShape,
      handle: ({ player, isLocal }) =>
        database.read(async (queries) => ({
          isTeacher: await isTeacher(queries, player.id, isLocal),
          classes: (await classesTaughtBy(queries, player.id))
            .map(({ id, name, archived }) => ({ id, name, archived }))
            .sort(
              (one, other) =>
                Number(one.archived) - Number(other.archived) || one.name.localeCompare(other.name),
            ),
        })),
    }),
    route('POST /api/classes', {
      summary: 'Make a class (teachers only)',
      status: 201,
      body: createClassShape,
      answer: createdClassShape,
      async handle({ player: { id: playerId }, isLocal, body: { name, timeZone = 'UTC' } }) {
        const id = randomUUID();
        await database.transaction(async (queries) => {
          if (!(await isTeacher(queries, playerId, isLocal))) throw new Refused('not_teacher');
          checkTimeZone(timeZone);
          await insertNew(queries, TeacherEntity, [{ playerId }]);
          await queries.insert(
            ClassEntity,
            classRow({
              id,
              name,
              timeZone,
              chat: 'emotes',
              games: null,
              hours: null,
              archived: false,
              frozen: null,
            }),
          );
          await addTeacher(queries, playerId, id);
        });
        await viewers.changed(playerId);
        return { id };
      },
    }),
    classRoute(database, 'GET /api/classes/:id', {
      summary: "A class's settings, and where each pupil is",
      answer: classShape,
      handle: (own) => classView(parts, own),
    }),
    classRoute(database, 'PATCH /api/classes/:id', {
      summary: "Change a class's settings, or archive it",
      body: classChangesShape,
      answer: classShape,
      async handle({ id }, { player, body }) {
        for (const game of body.games ?? []) findGame(games, game);
        await changeClass(parts, player, id, { ...body, ...(body.archived && { frozen: null }) });
        if (body.archived)
          await cards.signOut(idsOf(await database.read((queries) => pupilsOf(queries, id))));
        return classView(parts, await database.read((queries) => taughtClass(queries, player, id)));
      },
    }),
    classRoute(database, 'PUT /api/classes/:id/teachers/:username', {
      summary: 'Share a class with another teacher',
      async handle({ id }, { param }) {
        const playerId = await database.read((queries) => namedTeacher(queries, param('username')));
        await database.transaction((queries) => addTeacher(queries, playerId, id));
        await viewers.changed(playerId);
      },
    }),
    classRoute(database, 'DELETE /api/classes/:id/teachers/:username', {
      summary: 'Take a teacher out of a class',
      async handle({ id: classId }, { player, param }) {
        const playerId = await database.read((queries) => namedTeacher(queries, param('username')));
        await database.transaction(async (queries) => {
          await taughtClass(queries, player, classId, true);
          if ((await queries.countBy(ClassTeacherEntity, { classId })) === 1)
            throw new Refused('last_teacher');
          await queries.delete(ClassTeacherEntity, { playerId, classId });
          await dropUnknownFriends(queries, playerId);
        });
        await viewers.changed(playerId);
      },
    }),
  ];
}
