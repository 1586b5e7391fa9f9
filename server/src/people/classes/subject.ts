import { LessThan } from 'typeorm';
import { cardRequestShape, cardsInUseShape } from '#shared/protocol/classes';
import { LIMITS } from '#shared/protocol/limits';
import { signInShape, type OwnProfile } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Subject } from '#server/platform/subject';
import { DAY, isoOf } from '#server/platform/time/clock';
import type { Bans } from '../bans/bans.ts';
import type { Cards } from './cards.ts';
import {
  CardSignInEntity,
  ClassEntity,
  ClassTeacherEntity,
  EntryEntity,
  PupilEntity,
  TeacherEntity,
} from './class-entities.ts';
import { classesTaughtBy, readMember, refuseIfLastTeacher } from './class-rules.ts';

interface Parts extends Pick<Platform, 'database'> {
  bans: Bans;
  cards: Cards;
  readOwnProfile: (queries: Queries, playerId: string) => Promise<OwnProfile>;
}

/** The teachers' routes are in `events/classroom`. */
export const classesSubject = {
  entities: [
    ClassEntity,
    TeacherEntity,
    ClassTeacherEntity,
    PupilEntity,
    CardSignInEntity,
    EntryEntity,
  ],

  routes: ({ bans, cards, database, readOwnProfile }: Parts) => [
    route('GET /api/auth/card', {
      summary: 'Whether anybody signs in with a card here',
      access: 'public',
      answer: cardsInUseShape,
      handle: async () => ({
        inUse: await database.read((queries) => queries.exists(PupilEntity)),
      }),
    }),
    route('POST /api/auth/card', {
      summary: "Sign in with a pupil's card",
      access: 'public',
      body: cardRequestShape,
      answer: signInShape,
      async handle({ body, network }) {
        const { token, playerId } = await cards.signIn(body.card, network);
        await bans.refuseIfBanned(playerId);
        return {
          token,
          player: await database.read((queries) => readOwnProfile(queries, playerId)),
        };
      },
    }),
  ],

  expire: (queries, now) =>
    queries.delete(EntryEntity, { at: LessThan(now - LIMITS.recordDays * DAY) }),
  checkErasure: refuseIfLastTeacher,

  exportPlayer: (database, playerId) =>
    database.read(async (queries) => {
      const pupil = await queries.findOneBy(PupilEntity, { playerId });
      const { pupilOf } = await readMember(queries, playerId);
      const entries = await queries.find(EntryEntity, {
        where: { playerId },
        order: { at: 'ASC' },
      });
      return {
        ...(pupil && pupilOf && { pupil: { realName: pupil.realName, class: pupilOf.name } }),
        ...((await queries.existsBy(TeacherEntity, { playerId })) && {
          teaches: (await classesTaughtBy(queries, playerId)).map(({ name }) => name),
        }),
        ...(entries.length > 0 && {
          record: entries.map(({ at, kind, text }) => ({ at: isoOf(at), kind, text })),
        }),
      };
    }),
} satisfies Subject;
