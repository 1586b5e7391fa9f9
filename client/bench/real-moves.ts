import { at } from '#shared/kit/at';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import { rules as pong } from '../../games/pong/rules/index.ts';
import { seatToward } from '../../games/pong/rules/measures.ts';
import type { PongView } from '../../games/pong/rules/view.ts';
import { headingOf, headOf } from '../../games/snake/rules/grid.ts';
import { rules as snake } from '../../games/snake/rules/index.ts';
import type { SnakeView } from '../../games/snake/rules/view.ts';
import { SEAT } from './scripted-players.ts';
import { hitName, turnName } from './observations.ts';

/** Names what the player did between two views, if anything. */
interface MoveDetector {
  move(before: object, after: object, count: number): string | undefined;
}

function turnBetween(before: SnakeView, after: SnakeView, count: number): string | undefined {
  const [from, to] = [at(before.snakes, SEAT).cells, at(after.snakes, SEAT).cells];
  const turned = to.length > 0 && headingOf(from) !== headingOf(to);
  return turned ? turnName(count, headOf(from)) : undefined;
}

function hitBetween(before: PongView, { hits, ball, paddles }: PongView): string | undefined {
  const points = paddles.reduce((sum, { score }) => sum + score, 0);
  return hits > before.hits && seatToward(-ball.vx) === SEAT ? hitName(points, hits) : undefined;
}

/** The player's turns or hits as they really happened. */
export function realMovesIn(record: MatchRecord): string[] {
  const isSnake = record.game === snake.id;
  const detector: MoveDetector = { move: isSnake ? turnBetween : hitBetween };
  const playback = new Playback(isSnake ? snake : pong, record);
  const moves: string[] = [];
  while (!playback.done) {
    const before = playback.match.view();
    playback.step();
    const move = detector.move(before, playback.match.view(), moves.length);
    if (move) moves.push(move);
  }
  return moves;
}
