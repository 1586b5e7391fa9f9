import { at } from '#shared/kit/at';
import type { Bot, BotOptions } from '#shared/kit/bot';
import type { Views } from '#shared/kit/rules';
import {
  cellAt,
  DIRECTION_NAMES,
  GRID_SIZE,
  headingOf,
  headOf,
  neighbour,
  turnClockwise,
  type Direction,
} from '../../rules/grid.ts';
import { TICKS_PER_MOVE, type SnakeSettings } from '../../rules/settings.ts';
import { isAlive, type SnakeInput } from '../../rules/state.ts';
import { NO_TURN, type SnakeView } from '../../rules/view.ts';
import { SKILLS, type Skill } from './skills.ts';
import { Terrain } from './terrain.ts';

/** Straight on, right and left, in quarter turns. Straight on is first, so it wins a tie. */
const STEERS = [0, 1, 3];
/** Costs in moves. Each outweighs all that is listed before it. */
const HEAD_ON_COST = 2 * GRID_SIZE;
const MISSING_ROOM_COST = 2 * HEAD_ON_COST;

class SnakeBot implements Bot<SnakeInput, SnakeView> {
  private readonly skill: Skill;
  private readonly terrain: Terrain;
  /** Where it heads while it sees no food; at first the centre. */
  private haunt: number | undefined;

  constructor(private readonly options: BotOptions<SnakeSettings>) {
    this.skill = SKILLS[options.level];
    this.terrain = new Terrain(options.settings.variant);
  }

  act({ public: view }: Views<SnakeView>): SnakeInput | undefined {
    const { seat, settings, random } = this.options;
    const snake = at(view.snakes, seat);
    const movesNext = view.beat === TICKS_PER_MOVE[settings.speed] - 1;
    if (!movesNext || !isAlive(snake) || snake.nextTurn !== NO_TURN) return undefined;

    const { blunderPercent, driftPercent } = this.skill;
    const roll = random.int(100);
    if (roll < blunderPercent) return undefined;

    const { cells } = snake;
    const rivals = view.snakes
      .filter((other) => other !== snake && isAlive(other))
      .map((other) => headOf(other.cells));
    const drifts = roll < blunderPercent + driftPercent;
    this.terrain.survey(view);
    const goal = drifts ? undefined : this.chooseGoal(headOf(cells), this.ownFood(view), rivals);
    const direction = this.chooseDirection(cells, goal, rivals);
    return direction === headingOf(cells, view.size)
      ? undefined
      : { turn: at(DIRECTION_NAMES, direction) };
  }

  /** It leaves a team-mate the food that is nearer to them. */
  private ownFood({ snakes, food }: SnakeView): readonly number[] {
    const { seat, teams } = this.options;
    if (!teams) return food;
    const heads = snakes.flatMap((snake, other) =>
      isAlive(snake) && teams[other] === teams[seat] ? headOf(snake.cells) : [],
    );
    const own = headOf(at(snakes, seat).cells);
    return food.filter((cell) =>
      heads.every((head) => this.terrain.distance(own, cell) <= this.terrain.distance(head, cell)),
    );
  }

  private chooseGoal(head: number, food: readonly number[], rivals: readonly number[]): number {
    const { terrain, skill } = this;
    let goal: number | undefined;
    let nearest = skill.sight;
    for (const cell of food) {
      const distance = terrain.distance(head, cell);
      if (distance > nearest) continue;
      if (skill.cunning && rivals.some((rival) => terrain.distance(rival, cell) < distance / 2)) {
        continue;
      }
      goal = cell;
      nearest = distance;
    }
    const { size } = terrain;
    this.haunt ??= cellAt(size / 2, size / 2, size);
    if (!skill.cunning && terrain.distance(head, this.haunt) <= 2) {
      this.haunt = this.options.random.int(size * size);
    }
    return goal ?? this.haunt;
  }

  private chooseDirection(
    cells: readonly number[],
    goal: number | undefined,
    rivals: readonly number[],
  ): Direction {
    const { terrain } = this;
    const heading = headingOf(cells, terrain.size);
    let best = heading;
    let lowest = Infinity;
    for (const quarters of STEERS) {
      const direction = turnClockwise(heading, quarters);
      const cell = neighbour(headOf(cells), direction, terrain.variant, terrain.size);
      if (!terrain.isFree(cell)) continue;
      let cost = goal === undefined ? 0 : terrain.distance(cell, goal);
      // Danger only adds to the cost, so a step that is already behind needs no search.
      if (cost < lowest && this.skill.careful) cost += this.danger(cell, cells.length, rivals);
      if (cost < lowest) {
        best = direction;
        lowest = cost;
      }
    }
    return best;
  }

  private danger(cell: number, length: number, rivals: readonly number[]): number {
    const { terrain } = this;
    const contested = rivals.some((rival) => terrain.distance(rival, cell) === 1);
    const missingRoom = length - terrain.roomAround(cell, length);
    return (contested ? HEAD_ON_COST : 0) + missingRoom * MISSING_ROOM_COST;
  }
}

export function createBot(options: BotOptions<SnakeSettings>): Bot<SnakeInput, SnakeView> {
  return new SnakeBot(options);
}
