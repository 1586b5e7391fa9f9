import { matchMaker } from '@colyseus/core';
import { Like } from 'typeorm';
import { seatRange } from '#shared/kit/modes';
import { freezeShape, gatheredShape, gatherShape, type Gathering } from '#shared/protocol/classes';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { listedRoomShape } from '#shared/protocol/rooms';
import { arenaTimeLimit, DEFAULT_ARENA_MINUTES } from '#shared/protocol/tournament-timing';
import type { CreateTournament } from '#shared/protocol/tournaments';
import { checkClassRules } from '#server/people/classes/class-rules';
import { botsOf } from '#server/people/players/find-players';
import type { Route } from '#server/platform/http/route';
import { callRoom } from '#server/platform/sockets/call-room';
import type { Caller } from '#server/play/directory/room-directory';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { audienceOf } from '#server/play/rooms/room-listing';
import { findGame } from '#server/records/games/catalog';
import { inLobby } from '../lobby/subject.ts';
import { CONTROLS } from '../tournaments/controls.ts';
import { planOf, TournamentEntity } from '../tournaments/tournament-entities.ts';
import { changeClass } from './class-routes.ts';
import { classRoute, idsOf, pupilsOf, type ClassroomParts } from './classroom.ts';

async function startTournament(
  { tournaments }: ClassroomParts,
  teacher: Caller,
  request: CreateTournament,
  pupils: { playerId: string; username: string }[],
): Promise<string> {
  const isEnough = pupils.length >= LIMITS.entrantsMin;
  if (!isEnough && !request.botsOnly)
    throw new Refused('too_few_entrants', { min: LIMITS.entrantsMin });
  const { code } = await tournaments.create(teacher, teacher.network, request);
  await tournaments.runner.change(await tournaments.find(code), async (tournament, context) => {
    for (const { playerId, username } of pupils)
      tournament.add(1, { playerId, username, loadout: null });
    if (isEnough) await CONTROLS.start?.use(tournament, {}, context);
  });
  return code;
}

/** Pauses the class's tournaments and closes its rooms. What it shares with other classes goes on. */
async function stopPlay({ database, tournaments }: ClassroomParts, classId: string): Promise<void> {
  const isOwn = (classes: string[] = []): boolean => classes.join() === classId;
  const running = await database.read((queries) =>
    queries.findBy(TournamentEntity, { status: 'running', plan: Like(`%${classId}%`) }),
  );
  for (const row of running.filter((one) => isOwn(planOf(one).classes)))
    await tournaments.runner.change(row, (tournament) => {
      if (!tournament.isOver) tournament.setStatus('paused');
    });
  const rooms = (await matchMaker.query({})).filter(
    (listing) =>
      listedRoomShape.safeParse(listing.metadata).success && isOwn(audienceOf(listing).classes),
  );
  await Promise.allSettled(
    rooms.map(({ roomId }) => callRoom<GameRoomCalls>(roomId, 'close', [refusal('lesson_over')])),
  );
}

/** What a teacher does to the whole class during a lesson. */
export function lessonRoutes(parts: ClassroomParts): Route[] {
  const { cards, clock, database, games, playerMessages, rooms } = parts;

  return [
    classRoute(database, 'POST /api/classes/:id/gather', {
      summary: 'Start a room or a tournament, and take in everyone who is here',
      status: 201,
      body: gatherShape,
      answer: gatheredShape,
      async handle(own, { player, network, body: { game, format, minutes, party, bots } }) {
        const { manifest, handler } = findGame(games, game);
        const settings = party ? manifest.metadata.party?.settings : undefined;
        if (party && (format ?? !settings))
          throw new Refused('invalid_settings', {
            problem: 'party: it needs a game that has one, and no format',
          });
        if (bots && !format)
          throw new Refused('invalid_settings', { problem: 'bots: they need a format' });
        const maxPlayers = seatRange(manifest.metadata, { settings }).max;
        const timeLimit =
          format === 'arena'
            ? arenaTimeLimit(handler.rules, minutes ?? DEFAULT_ARENA_MINUTES)
            : undefined;
        checkClassRules({ id: player.id, pupilOf: own, classes: [] }, clock.now(), game);
        const pupils = await database.read(async (queries) => {
          const all = await pupilsOf(queries, own.id);
          return bots
            ? (await botsOf(queries, idsOf(all))).map(({ id, username }) => ({
                playerId: id,
                username,
              }))
            : all;
        });
        const present = await inLobby(idsOf(pupils));
        // In a new order each time, so that the same pupils do not always get the seats.
        const here = pupils
          .flatMap((pupil) => (present.has(pupil.playerId) ? { ...pupil, lot: Math.random() } : []))
          .sort((one, other) => one.lot - other.lot);
        if (here.length === 0 && !bots) throw new Refused('nobody_here');

        const [teacher, request] = [
          { ...player, network },
          { game, name: own.name, classes: [own.id] },
        ];
        const code = format
          ? await startTournament(
              parts,
              teacher,
              { ...request, format, minutes, timeLimit, bestOf: 1, botsOnly: bots },
              here.slice(0, LIMITS.entrantsMax),
            )
          : await rooms.createEmpty(teacher, { ...request, settings });
        for (const [index, { playerId }] of here.entries()) {
          const payload: Gathering = {
            code,
            as: format ? 'entrant' : index < maxPlayers ? 'player' : 'spectator',
          };
          playerMessages.publish({ playerId, type: 'gather', payload });
        }
        return { code };
      },
    }),
    classRoute(database, 'POST /api/classes/:id/freeze', {
      summary: "Stop every match of the class, and cover the pupils' screens",
      body: freezeShape,
      handle: ({ id }, { player, body }) =>
        changeClass(parts, player, id, { frozen: body.message }),
    }),
    classRoute(database, 'POST /api/classes/:id/unfreeze', {
      summary: 'Go on, after a countdown',
      body: freezeShape,
      handle: ({ id }, { player }) => changeClass(parts, player, id, { frozen: null }),
    }),
    classRoute(database, 'POST /api/classes/:id/end', {
      summary: 'End the lesson: sign every pupil out, and stop their matches with no result',
      async handle({ id }, { player }) {
        await stopPlay(parts, id);
        await cards.signOut(idsOf(await database.read((queries) => pupilsOf(queries, id))));
        await changeClass(parts, player, id, { frozen: null });
      },
    }),
  ];
}
