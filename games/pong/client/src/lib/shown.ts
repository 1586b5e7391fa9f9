import { smoothed } from '#shared/bridge/smoothed';
import type { Between, Frame, Prediction } from '#shared/bridge/stage';
import { COURT_WIDTH, FACE_X, GOAL_X, pixels } from '../../../rules/measures.ts';
import { sideIn, type PongView } from '../../../rules/view.ts';
import { ballAt, paddleYAt, type Point } from './interpolate.ts';

// Both are measured from the net toward the player's own paddle.
/** From here on the ball is wholly in the predicted present. */
const PRESENT_FROM = FACE_X - pixels(240);
/** Up to here it is wholly in the server's past. */
const PAST_UNTIL = pixels(40) - FACE_X;
const SEARCH_STEPS = 8;
const HALVINGS = 10;

/** How far toward the present the ball should be shown, from where it is. */
function pullAt(predicted: Prediction<PongView>, share: number): number {
  const toward = sideIn(predicted.current, predicted.seat) * ballAt(predicted.partWay(share)).x;
  return Math.max(0, Math.min((toward - PAST_UNTIL) / (PRESENT_FROM - PAST_UNTIL), 1));
}

/** The earliest share of the way to the present at which the ball is where that share belongs. */
function shareOf(predicted: Prediction<PongView>): number {
  const tooEarly = (share: number): boolean => pullAt(predicted, share) > share;
  let late = 0;
  while (tooEarly(late)) late += 1 / SEARCH_STEPS;
  let early = Math.max(0, late - 1 / SEARCH_STEPS);
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (early + late) / 2;
    if (tooEarly(middle)) early = middle;
    else late = middle;
  }
  return late;
}

/**
 * The moment that the ball is shown in. The player's paddle is ahead of the server and the other is
 * behind it, so the ball slides from one time to the other as it crosses, and truly meets both.
 */
export function ballMoment(frame: Frame<PongView>): Between<PongView> {
  const { predicted } = frame;
  if (!predicted) return frame;
  const share = shareOf(predicted);
  return share === 1 ? predicted : predicted.partWay(share);
}

export function shownBall(frame: Frame<PongView>): Point {
  const { predicted } = frame;
  const moment = ballMoment(frame);
  const along = (axis: keyof Point): number =>
    moment === predicted
      ? smoothed(predicted, (other) => ballAt(other)[axis], COURT_WIDTH / 4)
      : ballAt(moment)[axis];
  // A ball that is out waits at the goal for the server's word.
  return { x: Math.max(-GOAL_X, Math.min(along('x'), GOAL_X)), y: along('y') };
}

export function shownPaddleY(frame: Frame<PongView>, seat: number): number {
  const { predicted } = frame;
  if (predicted?.seat !== seat) return paddleYAt(frame, seat);
  return smoothed(predicted, (moment) => paddleYAt(moment, seat));
}
