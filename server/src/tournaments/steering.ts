import * as z from 'zod';
import { addBotsShape, correctResultShape, removeEntrantShape } from '#shared/protocol/tournaments';
import type { Director } from './director.ts';
import type { Tournaments } from './tournaments.ts';

/** One thing that only a tournament's host, or an admin, may do to it. */
export interface Control<Body = unknown> {
  name: string;
  summary: string;
  body: z.ZodType<Body>;
  use(director: Director, body: Body): Promise<void>;
}

function control<Body>(definition: Control<Body>): Control {
  return definition;
}

export function controlsOf(tournaments: Tournaments): Control[] {
  const body = z.object({});
  return [
    control({
      name: 'start',
      summary: 'Close the entry and start',
      body,
      use: (director) => tournaments.start(director),
    }),
    control({
      name: 'bots',
      summary: 'Enter some bots',
      body: addBotsShape,
      use: (director, { count, level }) =>
        director.change((tournament) => tournament.addBots(count, level)),
    }),
    control({
      name: 'remove',
      summary: 'Remove an entrant',
      body: removeEntrantShape,
      use: (director, { username }) =>
        director.change((tournament) =>
          tournament.remove(tournament.entrants.find((one) => one.username === username)),
        ),
    }),
    control({
      name: 'correct',
      summary: "Overrule a match's result; the matches that it changes are played anew",
      body: correctResultShape,
      use: (director, { match, winner }) =>
        director.change((tournament) => tournament.correct(match, winner)),
    }),
    control({
      name: 'pause',
      summary: 'Open no new match',
      body,
      use: (director) => director.change((tournament) => tournament.pause(true)),
    }),
    control({
      name: 'resume',
      summary: 'Go on after a pause',
      body,
      use: (director) => director.change((tournament) => tournament.pause(false)),
    }),
    control({
      name: 'cancel',
      summary: 'End it with no winner',
      body,
      use: (director) => director.change((tournament) => tournament.cancel()),
    }),
  ];
}
