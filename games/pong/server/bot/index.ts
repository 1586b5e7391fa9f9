import { at } from '#shared/kit/at';
import type { Bot, BotLevel, BotOptions } from '#shared/kit/bot';
import { foldAtWalls, scale, speedAfter } from '../../rules/flight.ts';
import {
  COURT_HEIGHT,
  COURT_WIDTH,
  FACE_X,
  PADDLE_SPEED,
  pixels,
  SERVE_SPEED,
} from '../../rules/measures.ts';
import type { Move, PongInput, PongSettings } from '../../rules/types.ts';
import { defenderAt, sideIn, withinRange, type Paddle, type PongView } from '../../rules/view.ts';

interface Skill {
  /** How near the ball comes before the bot goes for it. */
  sight: number;
  /** The most by which it misjudges a ball at serving speed. It grows with the speed. */
  error: number;
  /** The hits of a rally after which it tires, so that no rally lasts for ever. */
  stamina: number;
  /** The percentage of balls that it falls short of. Unlike an error, that makes no steep returns. */
  blunders: number;
  /** How far off its centre it takes the ball, to send it away from the opponent. */
  aim: number;
  /** Whether it goes back to the middle between returns. */
  recovers: boolean;
}

const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  easy: {
    sight: pixels(420),
    error: pixels(20),
    stamina: 2,
    blunders: 50,
    aim: 0,
    recovers: false,
  },
  normal: {
    sight: pixels(700),
    error: pixels(76),
    stamina: 2,
    blunders: 0,
    aim: 0,
    recovers: true,
  },
  hard: {
    sight: COURT_WIDTH,
    error: pixels(18),
    stamina: 12,
    blunders: 0,
    aim: pixels(36),
    recovers: true,
  },
};

const BLUNDER = pixels(110);
/** What each hit beyond its stamina adds to a bot's error. */
const FATIGUE = pixels(12);

function moveToward(target: number, paddle: Paddle): Move {
  const gap = withinRange(paddle, target) - paddle.y;
  if (gap > PADDLE_SPEED / 2) return 1;
  return gap < -PADDLE_SPEED / 2 ? -1 : 0;
}

/** A bot judges each ball once, as it comes into sight, and then goes to that spot. */
export function createBot(options: BotOptions<PongSettings>): Bot<PongInput, PongView> {
  const { level, seat, random } = options;
  const skill = SKILLS[level];
  let spot: number | undefined;
  /** Walls leave it as it is, so a change in flight is an injected one, and is judged afresh. */
  let climb = 0;

  function judge({ ball, paddles, hits }: PongView, distance: number): number {
    const arrival = foldAtWalls(ball.y + scale(ball.vy, distance, Math.abs(ball.vx)));
    if (random.int(100) < skill.blunders) return arrival + (arrival > 0 ? -BLUNDER : BLUNDER);
    const tiredness = FATIGUE * Math.max(0, hits - skill.stamina);
    const error = scale(skill.error, speedAfter(hits), SERVE_SPEED) + tiredness;
    const away =
      at(paddles, defenderAt({ paddles }, -Math.sign(ball.vx), arrival)).y > arrival ? -1 : 1;
    return arrival - away * skill.aim + random.int(2 * error + 1) - error;
  }

  return {
    act({ public: view }) {
      const { ball, paddles, pause } = view;
      const paddle = at(paddles, seat);
      const distance = FACE_X - sideIn(view, seat) * ball.x;
      const coming =
        pause === 0 && Math.sign(ball.vx) === sideIn(view, seat) && distance <= skill.sight;
      if (Math.abs(ball.vy) !== climb) spot = undefined;
      climb = Math.abs(ball.vy);
      spot = coming ? (spot ?? judge(view, distance)) : undefined;

      const move = moveToward(
        spot ?? (skill.recovers ? ((paddle.half ?? 0) * COURT_HEIGHT) / 4 : paddle.y),
        paddle,
      );
      return move === paddle.move ? undefined : { move };
    },
  };
}
