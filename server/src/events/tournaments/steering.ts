import * as z from 'zod';
import { addBotsShape, correctResultShape, removeEntrantShape } from '#shared/protocol/tournaments';
import type { DirectorParts } from './director.ts';
import { callRoll, removeBanned } from './roll-call.ts';
import type { Tournament } from './tournament.ts';

/** One thing that only a tournament's host, or an admin, may do to it. */
interface Control<Body = unknown> {
  name: string;
  summary: string;
  body: z.ZodType<Body>;
  use(tournament: Tournament, body: Body, parts: DirectorParts): Promise<void> | void;
}

function control<Body>(definition: Control<Body>): Control {
  return definition;
}

const body = z.object({});

export const CONTROLS: readonly Control[] = [
  control({
    name: 'start',
    summary: 'Close the entry and start',
    body,
    async use(tournament, _body, { bans, database, ratings }) {
      if (tournament.facts.status === 'open') {
        await callRoll(tournament, database);
        await removeBanned(tournament, bans);
      }
      await tournament.start((id) => ratings.eloOf(id, tournament.facts.game));
    },
  }),
  control({
    name: 'bots',
    summary: 'Enter some bots',
    body: addBotsShape,
    use: (tournament, { count, level }) => tournament.addBots(count, level),
  }),
  control({
    name: 'remove',
    summary: 'Remove an entrant',
    body: removeEntrantShape,
    use: (tournament, { username }) =>
      tournament.remove(tournament.entrants.find((one) => one.username === username)),
  }),
  control({
    name: 'correct',
    summary: "Overrule a match's result; the matches that it changes are played anew",
    body: correctResultShape,
    use: (tournament, { match, winner }) => tournament.correct(match, winner),
  }),
  control({
    name: 'pause',
    summary: 'Open no new match',
    body,
    use: (tournament) => tournament.pause(true),
  }),
  control({
    name: 'resume',
    summary: 'Go on after a pause',
    body,
    use: (tournament) => tournament.pause(false),
  }),
  control({
    name: 'cancel',
    summary: 'End it with no winner',
    body,
    use: (tournament) => tournament.cancel(),
  }),
];
