import * as z from 'zod';
import { CHAT_MODES } from './chat.ts';
import { lengthOf, LIMITS } from './limits.ts';
import { PHASES } from './phase.ts';
import { lineShape, utteranceShape } from './reports.ts';
import { createTournamentShape, TOURNAMENT_FORMATS } from './tournaments.ts';

const nameShape = lineShape
  .min(1)
  .refine(
    (name) => lengthOf(name) <= LIMITS.roomNameMax,
    `at most ${LIMITS.roomNameMax} characters`,
  );

const clockShape = z.iso.time({ precision: -1 });

/** In the class's time zone. Monday is 1, and `to` is the first minute that is closed. */
const hoursShape = z
  .strictObject({ days: z.array(z.int().min(1).max(7)).max(7), from: clockShape, to: clockShape })
  .refine(({ from, to }) => from < to, 'a class opens before it closes');

/** What a class's pupils are told of it. */
export const classRulesShape = z.object({
  name: nameShape,
  chat: z.enum(CHAT_MODES),
  /** The ids of the open games; null for all. */
  games: z.array(z.string()).max(LIMITS.pageMax).nullable(),
  /** Null for always open. */
  hours: hoursShape.nullable(),
  /** Such as `Europe/Madrid`. */
  timeZone: z.string().max(LIMITS.roomNameMax),
  /** An archived class's cards do not work. */
  archived: z.boolean(),
  /** The teacher's message while it is frozen, which may be empty. */
  frozen: z.string().nullable(),
});
export type ClassRules = z.infer<typeof classRulesShape>;

export const classChangesShape = classRulesShape.omit({ frozen: true }).partial();
export type ClassChanges = z.infer<typeof classChangesShape>;

export const createClassShape = classChangesShape
  .pick({ timeZone: true })
  .extend({ name: nameShape });
export const createdClassShape = z.object({ id: z.uuid() });

export const ownClassesShape = z.object({
  isTeacher: z.boolean(),
  classes: z.array(z.object({ id: z.uuid(), name: z.string(), archived: z.boolean() })),
});

const pupilShape = z.object({ realName: z.string(), username: z.string() });

export const classShape = classRulesShape.extend({
  id: z.uuid(),
  /** By its hours. */
  isOpen: z.boolean(),
  teachers: z.array(z.string()),
  /** In the register's order. */
  pupils: z.array(
    pupilShape.extend({
      here: z.boolean(),
      muted: z.boolean(),
      room: z.object({ code: z.string(), game: z.string(), phase: z.enum(PHASES) }).nullable(),
    }),
  ),
  openReports: z.int(),
});
export type ClassView = z.infer<typeof classShape>;

/** In a preview, `username` and `card` are empty. */
export const cardsShape = z.object({ pupils: z.array(pupilShape.extend({ card: z.string() })) });
export type PupilCards = z.infer<typeof cardsShape>;

export const registerQueryShape = z.object({ preview: z.stringbool().default(false) });
export const cardRequestShape = z.object({ card: z.string() });
export const cardsInUseShape = z.object({ inUse: z.boolean() });
export const freezeShape = z.object({ message: lineShape.default('') });
export const pupilsShape = z.object({ usernames: z.array(z.string()).min(1).max(LIMITS.pupils) });
export const moveShape = pupilsShape.extend({ to: z.string() });

/** With no `format` it is a room. */
export const gatherShape = z.object({
  game: z.string(),
  format: z.enum(TOURNAMENT_FORMATS).optional(),
  minutes: createTournamentShape.shape.minutes,
  /** With no format: the game's party, which begins at once. */
  party: z.boolean().optional(),
  /** With a format: for the pupils' bots, and not the pupils. It starts at once if two are running. */
  bots: z.boolean().optional(),
});
export const gatheredShape = z.object({ code: z.string() });

/** Where a teacher is taking a pupil. */
export interface Gathering {
  code: string;
  as: 'player' | 'spectator' | 'entrant';
}

/** A day in the class's time zone, or a moment. Both ends count. */
const boundShape = z
  .union(
    [z.literal(''), z.iso.date(), z.iso.datetime({ offset: true })],
    'a date is written 2026-01-31',
  )
  .default('');
export const periodShape = z.object({ from: boundShape, to: boundShape });
export type Period = z.infer<typeof periodShape>;

export const recordQueryShape = periodShape.extend({
  username: z.string().default(''),
  limit: z.coerce.number().int().min(1).max(LIMITS.entriesPerPage).default(LIMITS.entriesPerPage),
  offset: z.coerce.number().int().min(0).default(0),
});

/** Newest first. */
export const classRecordShape = z.object({
  entries: z.array(utteranceShape.extend({ username: z.string() })),
  more: z.boolean(),
});
export type ClassRecord = z.infer<typeof classRecordShape>;

export const RESULT_COLUMNS = [
  'realName',
  'username',
  'played',
  'wins',
  'draws',
  'losses',
  'minutes',
] as const;

/** Most wins first. */
export const classResultsShape = z.object({
  pupils: z.array(
    pupilShape.extend({
      played: z.int(),
      wins: z.int(),
      draws: z.int(),
      losses: z.int(),
      minutes: z.int(),
    }),
  ),
});
export type ClassResults = z.infer<typeof classResultsShape>;
