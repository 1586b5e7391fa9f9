import { DateTime } from 'luxon';
import { In } from 'typeorm';
import { classRulesShape, type ClassRules } from '#shared/protocol/classes';
import { Refused } from '#shared/protocol/errors';
import type { Queries } from '#server/platform/database/connection';
import { parseJson, type RowOf } from '#server/platform/database/table';
import { BotEntity } from '../players/player-entity.ts';
import { ClassEntity, ClassTeacherEntity, PupilEntity } from './class-entities.ts';

export interface SchoolClass extends ClassRules {
  id: string;
}

/** A player's place in classes. */
export interface Member {
  id: string;
  /** For a bot account, which has its owner's place. */
  ownerId?: string;
  pupilOf?: SchoolClass;
  /** The ids of a pupil's class, or of a teacher's that are not archived. */
  classes: string[];
}

export function classOf({ id, rules, ...columns }: RowOf<typeof ClassEntity>): SchoolClass {
  return { ...classRulesShape.parse(Object.assign(columns, parseJson(rules))), id };
}

export function classRow({
  id,
  archived,
  frozen,
  ...rules
}: SchoolClass): RowOf<typeof ClassEntity> {
  return { id, archived, frozen, rules: JSON.stringify(rules) };
}

export async function classesTaughtBy(queries: Queries, playerId: string): Promise<SchoolClass[]> {
  const id = (await queries.findBy(ClassTeacherEntity, { playerId })).map(({ classId }) => classId);
  return id.length === 0 ? [] : (await queries.findBy(ClassEntity, { id: In(id) })).map(classOf);
}

export async function readMember(queries: Queries, id: string): Promise<Member> {
  const pupil = await queries.findOneBy(PupilEntity, { playerId: id });
  if (!pupil) {
    const { ownerId } = (await queries.findOneBy(BotEntity, { playerId: id })) ?? {};
    if (ownerId) return { ...(await readMember(queries, ownerId)), id, ownerId };
    const taught = await classesTaughtBy(queries, id);
    return { id, classes: taught.flatMap((one) => (one.archived ? [] : one.id)) };
  }
  const pupilOf = classOf(await queries.findOneByOrFail(ClassEntity, { id: pupil.classId }));
  return { id, pupilOf, classes: [pupilOf.id] };
}

export function isOpen({ archived, hours, timeZone }: ClassRules, now: number): boolean {
  if (archived || !hours) return !archived;
  const local = DateTime.fromMillis(now, { zone: timeZone });
  const clock = local.toFormat('HH:mm', { locale: 'en' });
  return hours.days.includes(local.weekday) && hours.from <= clock && clock < hours.to;
}

/** Refuses what a pupil's class does not allow now: to chat or, given a game, to begin it. */
export function checkClassRules({ pupilOf }: Member, now: number, game?: string): void {
  if (!pupilOf) return;
  if (!isOpen(pupilOf, now)) throw new Refused('class_closed');
  if (pupilOf.frozen !== null) throw new Refused('class_frozen');
  if (game && pupilOf.games?.includes(game) === false) throw new Refused('game_closed');
}

/** The classes that a new room or tournament is for. A pupil's is always for their own. */
export function classesFor(host: Member, asked: string[] = []): string[] | undefined {
  if (asked.some((id) => !host.classes.includes(id))) throw new Refused('class_not_found');
  if (host.pupilOf) return host.classes;
  return asked.length > 0 ? [...new Set(asked)] : undefined;
}

/** Refuses if a class with pupils would be left with no teacher. */
export async function refuseIfLastTeacher(queries: Queries, playerId: string): Promise<void> {
  for (const { classId } of await queries.findBy(ClassTeacherEntity, { playerId })) {
    const isLast = (await queries.countBy(ClassTeacherEntity, { classId })) === 1;
    if (isLast && (await queries.existsBy(PupilEntity, { classId })))
      throw new Refused('last_teacher');
  }
}
