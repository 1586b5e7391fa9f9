import type { Utterance } from '#shared/protocol/reports';
import {
  boolean,
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';

export const ClassEntity = table('classes', {
  id: uuid.primary(),
  /** The rest of its `ClassRules`, as JSON. */
  rules: text(),
  archived: boolean,
  frozen: text().nullable(),
});

export const TeacherEntity = table('teachers', { playerId: idOf('players').primary() });

export const ClassTeacherEntity = table(
  'class_teachers',
  { playerId: idOf('players').primary(), classId: idOf('classes').primary() },
  [{ name: 'class_teachers_by_class', columns: ['classId'] }],
);

export const PupilEntity = table(
  'pupils',
  {
    playerId: idOf('players').primary(),
    classId: idOf('classes'),
    /** Their place in the register. */
    number: integer,
    realName: text(),
    /** Not hashed, so that it can be printed again. */
    card: text(),
  },
  [
    { name: 'pupils_by_class', columns: ['classId'] },
    { name: 'pupils_by_card', columns: ['card'], unique: true },
  ],
);
export type Pupil = RowOf<typeof PupilEntity>;

/** `signIn` is the token's hash. */
export const CardSignInEntity = table(
  'card_sign_ins',
  { signIn: text().primary(), playerId: idOf('players'), endsAt: time },
  [{ name: 'card_sign_ins_by_player', columns: ['playerId'] }],
);

/** A line of a class's record. */
export const EntryEntity = table(
  'class_entries',
  {
    id: uuid.primary(),
    classId: idOf('classes'),
    playerId: idOf('players'),
    at: time,
    kind: text<Utterance['kind']>(),
    text: text(),
  },
  [
    { name: 'class_entries_by_class', columns: ['classId', 'at'] },
    { name: 'class_entries_by_player', columns: ['playerId', 'at'] },
    { name: 'class_entries_by_time', columns: ['at'] },
  ],
);
