import { In } from 'typeorm';
import * as z from 'zod';
import { addBotsShape, correctResultShape, removeEntrantShape } from '#shared/protocol/tournaments';
import { STARTING_ELO } from '#server/people/players/player-entity';
import { insertNew } from '#server/platform/database/connection';
import { RatingEntity } from '#server/records/ratings/rating-entities';
import { removeBanned, type Context } from './advance.ts';
import { RemovalEntity } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

/** One thing that only a tournament's host, or an admin, may do to it. */
export interface Control<Body = unknown> {
  summary: string;
  body: z.ZodType<Body>;
  use(tournament: Tournament, body: Body, context: Context): Promise<void> | void;
}

function control<Body>(summary: string, body: z.ZodType<Body>, use: Control<Body>['use']): Control {
  return { summary, body, use };
}

const NO_BODY = z.object({});

export const CONTROLS: Record<string, Control> = {
  start: control('Start', NO_BODY, async (tournament, _, context) => {
    if (!tournament.isOver) await removeBanned(tournament, context);
    const playerId = In(tournament.entrants.flatMap((one) => one.playerId ?? []));
    const ratings = await context.queries.findBy(RatingEntity, {
      playerId,
      game: tournament.row.game,
    });
    tournament.start((id) => ratings.find((one) => one.playerId === id)?.elo ?? STARTING_ELO);
  }),
  bots: control('Enter some bots', addBotsShape, (tournament, { count, level }) =>
    tournament.add(count, { bot: level }),
  ),
  remove: control(
    'Remove an entrant',
    removeEntrantShape,
    async (tournament, { username }, { queries }) => {
      const entrant = tournament.entrants.find((one) => one.username === username);
      tournament.remove(entrant);
      if (entrant?.playerId)
        await insertNew(queries, RemovalEntity, [
          { tournamentId: entrant.tournamentId, playerId: entrant.playerId },
        ]);
    },
  ),
  correct: control(
    "Overrule a match's result; the matches that it changes are played anew",
    correctResultShape,
    (tournament, { match, winner }) => tournament.correct(match, winner),
  ),
  pause: control('Open no new match', NO_BODY, (tournament) => tournament.setStatus('paused')),
  resume: control('Go on after a pause', NO_BODY, (tournament) => tournament.setStatus('running')),
  finish: control('End it now, with a podium from the standings so far', NO_BODY, (tournament) =>
    tournament.setStatus('finished'),
  ),
  cancel: control('End it with no winner', NO_BODY, (tournament) =>
    tournament.setStatus('cancelled'),
  ),
};
