import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Context, Outcome } from '#shared/kit/rules';
import { rankSeats } from '#shared/kit/standings';
import { launch } from './flight.ts';
import {
  GOAL_X,
  opponentOf,
  REACH,
  seatToward,
  SERVE_PAUSE_TICKS,
  SERVE_SPEED,
  sideOf,
} from './measures.ts';
import type { PongEvent, PongState } from './types.ts';
import type { PongView } from './view.ts';

/** A serve leaves as a return from between these offsets would: 13° to 32°, and never level. */
const FLATTEST_SERVE = REACH / 5;
const STEEPEST_SERVE = REACH / 2;

/** The ball at the centre, waiting to go toward a seat. */
export function serveTo(seat: number, random: Random): Omit<PongView, 'paddles'> {
  const offset = FLATTEST_SERVE + random.int(STEEPEST_SERVE - FLATTEST_SERVE + 1);
  const velocity = launch(sideOf(seat), random.choice([-offset, offset]), SERVE_SPEED);
  return { ball: { x: 0, y: 0, ...velocity }, hits: 0, pause: SERVE_PAUSE_TICKS };
}

export function awardPoint(state: PongState, { random, emit }: Context<PongEvent>): void {
  const { x, y } = state.ball;
  if (x > -GOAL_X && x < GOAL_X) return;
  const loser = seatToward(x);
  const seat = opponentOf(loser);
  at(state.paddles, seat).score++;
  emit({ type: 'point', seat, x, y });
  Object.assign(state, serveTo(loser, random));
}

export function outcome(state: PongState): Outcome | undefined {
  const { paddles, pointsToWin, forfeited, timeUp } = state;
  const won = paddles.some(({ score }) => score >= pointsToWin);
  if (!won && !timeUp && forfeited === null) return undefined;
  return rankSeats(
    paddles.map(({ score }, seat) => ({ score, merits: [seat === forfeited ? 0 : 1, score] })),
  );
}
