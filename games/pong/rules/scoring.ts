import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Context, Outcome } from '#shared/kit/rules';
import { rankSeats } from '#shared/kit/standings';
import { launch } from './flight.ts';
import {
  COURT_HEIGHT,
  GOAL_X,
  opponentOf,
  REACH,
  seatToward,
  SERVE_PAUSE_TICKS,
  SERVE_SPEED,
  sideOf,
} from './measures.ts';
import type { PongEvent, PongState } from './types.ts';
import { defenderAt, sideIn, type Paddle, type PongView } from './view.ts';

/** A serve leaves as a return from between these offsets would: 13° to 32°, and never level. */
const FLATTEST_SERVE = REACH / 5;
const STEEPEST_SERVE = REACH / 2;

/** The ball at the centre, waiting to go toward a seat. */
export function serveTo(seat: number, random: Random): Omit<PongView, 'paddles'> {
  const offset = FLATTEST_SERVE + random.int(STEEPEST_SERVE - FLATTEST_SERVE + 1);
  const velocity = launch(sideOf(seat), random.choice([-offset, offset]), SERVE_SPEED);
  return { ball: { x: 0, y: 0, ...velocity }, hits: 0, pause: SERVE_PAUSE_TICKS };
}

/** 0 plays on the left. In a duel each seat is its own team. */
const teamOf = ({ teams }: PongState, seat: number): number => teams?.[seat] ?? seat;

/** Team-mates each guard a half of their goal. */
export function paddlesOf(teams: readonly number[]): Paddle[] {
  return teams.map((team, seat) => {
    const half = Number(teams.indexOf(team) < seat) - Number(teams.lastIndexOf(team) > seat);
    return { y: (half * COURT_HEIGHT) / 4, move: 0, score: 0, side: sideOf(team), half };
  });
}

/** A team-mate plays on alone, over the whole goal. */
export function forfeit(state: PongState, seat: number): void {
  const mate = state.paddles.find(
    (_, other) => other !== seat && sideIn(state, other) === sideIn(state, seat),
  );
  if (mate) [mate.half, at(state.paddles, seat).side] = [0, 0];
  else state.forfeited = seat;
}

export function awardPoint(state: PongState, { random, emit }: Context<PongEvent>): void {
  const { x, y } = state.ball;
  if (x > -GOAL_X && x < GOAL_X) return;
  const loser = seatToward(x);
  const side = sideOf(opponentOf(loser));
  for (const [seat, paddle] of state.paddles.entries())
    if (teamOf(state, seat) !== loser) paddle.score++;
  emit({ type: 'point', seat: defenderAt(state, side, y), x, y });
  Object.assign(state, serveTo(loser, random));
}

export function outcome(state: PongState): Outcome | undefined {
  const { paddles, pointsToWin, forfeited, timeUp } = state;
  const won = paddles.some(({ score }) => score >= pointsToWin);
  if (!won && !timeUp && forfeited === null) return undefined;
  return rankSeats(
    paddles.map(({ score }, seat) => ({
      score,
      merits: [
        forfeited !== null && teamOf(state, seat) === teamOf(state, forfeited) ? 0 : 1,
        score,
      ],
    })),
  );
}
