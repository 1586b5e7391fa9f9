import type { Between, Frame } from '#shared/bridge/stage';
import { ballAt, paddleYAt } from '../../games/pong/client/src/lib/interpolate.ts';
import { onSeenEvent } from '../../games/pong/client/src/lib/seen-events.ts';
import { ballMoment, shownBall, shownPaddleY } from '../../games/pong/client/src/lib/shown.ts';
import { foldAtWalls } from '../../games/pong/rules/flight.ts';
import * as court from '../../games/pong/rules/measures.ts';
import type { PongView } from '../../games/pong/rules/view.ts';
import { Glide } from '../../games/snake/client/src/lib/glide.ts';
import { headAt, strideOf } from '../../games/snake/client/src/lib/stride.ts';
import { cellAt, GRID_SIZE } from '../../games/snake/rules/grid.ts';
import { settingsShape } from '../../games/snake/rules/settings.ts';
import type { SnakeView } from '../../games/snake/rules/view.ts';
import { hitName, turnName, type Observations } from './observations.ts';

/** A player's hand. A key goes down or up after this frame and before the next. */
export interface Hand {
  key(type: 'keydown' | 'keyup', code: string): void;
  /** From 0 to 1. */
  chance(): number;
}

/** The benchmark's player opens the room, and so has its first seat. */
export const SEAT = 0;
export const SNAKE_SETTINGS = settingsShape.parse({ variant: 'wrap' });
const MIN_TURN_GAP_MS = 250;
const MIN_FRAMES_BETWEEN_KEYS = 3;
/** A correction has this weight, or more, only in its first frame. */
const FRESH_WEIGHT = 0.5;
/** How far toward its ends the paddle takes the ball. */
const AIM_SHARE = 0.8;
const TICK_MS = 1000 / court.TICKS_PER_SECOND;

function noteCorrections<View>(
  seen: Observations,
  { predicted }: Frame<View>,
  distance: (before: Between<View>, after: Between<View>) => number,
): void {
  for (const { cause, weight, before, after } of predicted?.corrections ?? []) {
    const size = cause === 'server' && weight > FRESH_WEIGHT ? distance(before, after) : 0;
    if (size > 0) seen.corrections.push(size);
  }
}

function headDistance(before: Between<SnakeView>, after: Between<SnakeView>): number {
  const [one, other] = [before, after].map((moment) => headAt(moment, SEAT, SNAKE_SETTINGS));
  if (!one || !other) return 0;
  const gap = (span: number): number => Math.min(Math.abs(span), GRID_SIZE - Math.abs(span));
  return Math.hypot(gap(one.x - other.x), gap(one.y - other.y));
}

/** Climbs a staircase, turning at uneven moments, and notes the cell that the head was drawn in. */
export function snakePlayer(seen: Observations, hand: Hand): (frame: Frame<SnakeView>) => void {
  const glide = new Glide();
  let waitMs = 2 * MIN_TURN_GAP_MS;
  let wanted: number | undefined;
  return (frame) => {
    const { cells, progress, lean } = strideOf(frame, SEAT, SNAKE_SETTINGS);
    if (cells.length === 0) return;
    glide.follow(cells, progress, lean);
    const { x, y, angle } = glide.poseAt(0);
    noteCorrections(seen, frame, headDistance);
    if (wanted !== undefined) seen.keys.push(Math.cos(angle - wanted) > 0.99);
    wanted = undefined;
    waitMs -= frame.deltaMs;
    if (waitMs > 0) return;

    waitMs = MIN_TURN_GAP_MS * (1 + hand.chance());
    const up = seen.moves.length % 2 === 0;
    const cell = cellAt(Math.floor(x + GRID_SIZE / 2), Math.floor(GRID_SIZE / 2 - y));
    seen.moves.push(turnName(seen.moves.length, cell));
    wanted = up ? Math.PI / 2 : 0;
    for (const type of ['keydown', 'keyup'] as const) hand.key(type, up ? 'ArrowUp' : 'ArrowRight');
  };
}

function courtDistance(before: Between<PongView>, after: Between<PongView>): number {
  const [one, other] = [ballAt(before), ballAt(after)];
  // Only near the player's own paddle is the ball shown as predicted, and a new serve is no error.
  const shown = one.x < -court.FACE_X / 2 && after.current.pause === 0;
  const ball = shown ? Math.hypot(one.x - other.x, one.y - other.y) : 0;
  const paddle = Math.abs(paddleYAt(before, SEAT) - paddleYAt(after, SEAT));
  return Math.max(ball, paddle) / court.UNITS_PER_PIXEL;
}

/** Follows the ball as it is drawn, still steering as it arrives, and notes each hit that sparks. */
export function pongPlayer(seen: Observations, hand: Hand): (frame: Frame<PongView>) => void {
  let watch: ((frame: Frame<PongView>) => void) | undefined;
  let view: PongView | undefined;
  let [aim, move, sinceKey] = [0, 0, 0];
  let keyed: { y: number; direction: number } | undefined;
  const stage = { onFrame: (draw: typeof watch) => void (watch = draw) };
  onSeenEvent({ stage, onEvent: () => undefined }, (event) => {
    if (event.type !== 'hit' || event.seat !== SEAT || !view) return;
    const points = view.paddles.reduce((sum, { score }) => sum + score, 0);
    seen.moves.push(hitName(points, view.hits));
    aim = (2 * hand.chance() - 1) * AIM_SHARE * court.REACH;
  });

  return (frame) => {
    view = ballMoment(frame).current;
    watch?.(frame);
    noteCorrections(seen, frame, courtDistance);
    const y = shownPaddleY(frame, SEAT);
    if (keyed) {
      const pace = (keyed.direction * (y - keyed.y) * TICK_MS) / frame.deltaMs / court.PADDLE_SPEED;
      seen.keys.push(move === 0 ? pace < 0.5 : pace > 0);
      keyed = undefined;
    }
    if (++sinceKey < MIN_FRAMES_BETWEEN_KEYS) return;

    const ball = shownBall(frame);
    const { vx, vy } = view.ball;
    const arrival = foldAtWalls(ball.y + (vy * (-court.FACE_X - ball.x)) / vx);
    // It keeps short of the wall, against which a key would rightly show nothing.
    const limit = court.PADDLE_LIMIT - court.PADDLE_SPEED;
    const gap = Math.max(-limit, Math.min(vx < 0 ? arrival + aim : ball.y, limit)) - y;
    const start = Math.abs(gap) > court.PADDLE_SPEED ? Math.sign(gap) : 0;
    const next = move === 0 ? start : gap * move > 0 ? move : 0;
    if (next === move) return;
    keyed = { y, direction: next + move };
    hand.key(next === 0 ? 'keyup' : 'keydown', keyed.direction < 0 ? 'ArrowUp' : 'ArrowDown');
    [move, sinceKey] = [next, 0];
  };
}
