import { setImmediate } from 'node:timers/promises';
import { at } from '#shared/kit/at';
import { banRequestShape, namedPlayerShape, renameRequestShape } from '#shared/protocol/admin';
import {
  cardsShape,
  moveShape,
  pupilsShape,
  registerQueryShape,
  type PupilCards,
} from '#shared/protocol/classes';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { PupilEntity, type Pupil } from '#server/people/classes/class-entities';
import type { SchoolClass } from '#server/people/classes/class-rules';
import { friendlyName, newCard } from '#server/people/classes/words';
import { foldCase } from '#server/people/players/names';
import { removeAccount, renameAccount } from '#server/people/players/player-data';
import { newPlayer, PlayerEntity } from '#server/people/players/player-entity';
import { dropUnknownFriends } from '#server/people/social/reach';
import { advisoryLock, type Queries } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import {
  classRoute,
  idsOf,
  pupilsOf,
  taughtClass,
  type ClassroomParts,
  type NamedPupil,
} from './classroom.ts';
import { readRegister } from './register.ts';

const keyOf = (realName: string): string => foldCase(realName).replace(/[’‘´`]/g, "'");
const cardsOf = (pupils: NamedPupil[]): PupilCards => ({
  pupils: pupils.map(({ realName, username, card }) => ({ realName, username, card })),
});

/** Each pupil who is in the class already accounts for one mention of their name. */
function newNames(register: string[], pupils: Pupil[]): string[] {
  const known = pupils.map(({ realName }) => keyOf(realName));
  return register.filter((name) => {
    const index = known.indexOf(keyOf(name));
    return index < 0 || known.splice(index, 1).length === 0;
  });
}

/** Refuses if so many more do not fit. @returns the next place in the register */
function nextNumber(pupils: Pupil[], more: number): number {
  if (pupils.length + more > LIMITS.pupils)
    throw new Refused('too_many_pupils', { limit: LIMITS.pupils });
  return (pupils.at(-1)?.number ?? 0) + 1;
}

async function enrol(
  queries: Queries,
  place: Pick<Pupil, 'classId' | 'number' | 'realName'>,
): Promise<NamedPupil> {
  for (let clashes = 0; ; clashes++) {
    const player = newPlayer(friendlyName(clashes));
    const { bareKey, lookKey } = player;
    if (await queries.existsBy(PlayerEntity, [{ bareKey }, { lookKey }])) continue;
    const pupil = { ...place, playerId: player.id, card: newCard() };
    await queries.insert(PlayerEntity, player);
    await queries.insert(PupilEntity, pupil);
    return setImmediate({ ...pupil, username: player.username });
  }
}

/** The register, the cards, and what a teacher does to pupils. */
export function pupilRoutes(parts: ClassroomParts): Route[] {
  const { bans, cards, database, rooms, viewers } = parts;
  const named = async ({ id }: SchoolClass, username: string): Promise<NamedPupil> =>
    at(await database.read((queries) => pupilsOf(queries, id, [username])), 0);

  return [
    classRoute(database, 'POST /api/classes/:id/register', {
      summary: 'Add the new pupils of a list, a CSV or an .xlsx',
      maxBytes: LIMITS.registerBytes,
      query: registerQueryShape,
      answer: cardsShape,
      async handle({ id: classId }, { player, bytes, query }) {
        const register = await readRegister(bytes);
        return database.transaction(async (queries) => {
          // One import at a time in all classes, since two could draw the same name.
          await advisoryLock(queries, 'register');
          await taughtClass(queries, player, classId, true);
          const pupils = await pupilsOf(queries, classId);
          const names = newNames(register, pupils);
          let number = nextNumber(pupils, names.length);
          if (query.preview)
            return { pupils: names.map((realName) => ({ realName, username: '', card: '' })) };
          const added = [];
          for (const realName of names)
            added.push(await enrol(queries, { classId, realName, number: number++ }));
          return cardsOf(added);
        });
      },
    }),
    classRoute(database, 'GET /api/classes/:id/cards', {
      summary: "Every pupil's sign-in card",
      answer: cardsShape,
      handle: async ({ id }) => cardsOf(await database.read((queries) => pupilsOf(queries, id))),
    }),
    classRoute(database, 'POST /api/classes/:id/cards', {
      summary: 'Give a pupil a new card, which ends the old one and its sign-ins',
      body: namedPlayerShape,
      answer: cardsShape,
      async handle(own, { body }) {
        const [pupil, card] = [await named(own, body.username), newCard()];
        await database.transaction((queries) =>
          queries.update(PupilEntity, { playerId: pupil.playerId }, { card }),
        );
        await cards.signOut([pupil.playerId]);
        return cardsOf([{ ...pupil, card }]);
      },
    }),
    classRoute(database, 'POST /api/classes/:id/rename', {
      summary: 'Change the name that a pupil plays under',
      body: renameRequestShape,
      handle: async (own, { body }) =>
        renameAccount(parts, (await named(own, body.username)).playerId, body.newName),
    }),
    classRoute(database, 'POST /api/classes/:id/mute', {
      summary: 'Mute a pupil',
      body: banRequestShape,
      async handle(own, { body: { username, reason = '', seconds } }) {
        await bans.impose(
          { playerId: (await named(own, username)).playerId, kind: 'mute', reason },
          seconds,
        );
      },
    }),
    classRoute(database, 'POST /api/classes/:id/unmute', {
      summary: "Lift a pupil's mute",
      body: namedPlayerShape,
      handle: async (own, { body }) =>
        bans.lift((await named(own, body.username)).playerId, 'mute'),
    }),
    classRoute(database, 'POST /api/classes/:id/move', {
      summary: 'Move pupils to another of your classes, and sign them out. Their cards still work',
      body: moveShape,
      async handle({ id }, { player, body }) {
        const moved = await database.transaction(async (queries) => {
          const { id: classId } = await taughtClass(queries, player, body.to, true);
          const ids = idsOf(await pupilsOf(queries, id, body.usernames));
          let number = nextNumber(await pupilsOf(queries, classId), ids.length);
          for (const playerId of ids)
            await queries.update(PupilEntity, { playerId }, { classId, number: number++ });
          for (const playerId of ids)
            await dropUnknownFriends(queries, playerId).then(() => setImmediate());
          return ids;
        });
        await cards.signOut(moved);
        await viewers.changed(...moved);
        for (const playerId of moved) await rooms.disown(playerId);
      },
    }),
    classRoute(database, 'POST /api/classes/:id/delete', {
      summary: "Delete pupils' accounts",
      body: pupilsShape,
      async handle({ id }, { body }) {
        for (const { playerId } of await database.read((queries) =>
          pupilsOf(queries, id, body.usernames),
        ))
          await removeAccount(parts, playerId).then(() => setImmediate());
      },
    }),
  ];
}
