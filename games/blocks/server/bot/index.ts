import { at } from '#shared/kit/at';
import type { Bot, BotLevel, BotOptions } from '#shared/kit/bot';
import type { Random } from '#shared/kit/random';
import { NO_PIECE } from '../../rules/pieces.ts';
import { spawnOf } from '../../rules/stack.ts';
import type { BlocksInput, BlocksSettings, Move } from '../../rules/types.ts';
import type { BlocksView, Well } from '../../rules/view.ts';
import { bitsOf, isLastColumnOpen, judge } from './judge.ts';
import { optionsFor } from './options.ts';

interface Skill {
  /** Ticks before its first move with a piece, and up to half as many again. */
  thinking: number;
  ticksPerMove: number;
  /** How far it may misjudge a place. A hole costs about 30. */
  blur: number;
  holds: boolean;
  /** It saves up for four lines while its stack is lower than this. */
  savesBelow: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { thinking: 20, ticksPerMove: 5, blur: 125, holds: false, savesBelow: 0 },
  normal: { thinking: 10, ticksPerMove: 3, blur: 16, holds: false, savesBelow: 7 },
  hard: { thinking: 4, ticksPerMove: 1, blur: 2, holds: true, savesBelow: 11 },
};

/** At most 68 places are judged, once a piece, which is too little to be worth slicing. */
function planFor(well: Well, skill: Skill, random: Random): Move[] {
  const options = optionsFor(well.rows, well);
  if (skill.holds && well.canHold) {
    const other = spawnOf(well.held === NO_PIECE ? well.next.charAt(0) : well.held);
    for (const { moves, landing } of optionsFor(well.rows, other)) {
      options.push({ moves: ['hold', ...moves], landing });
    }
  }
  const stack = bitsOf(well.rows);
  const saving = stack.length < skill.savesBelow && isLastColumnOpen(stack);
  const worths = options.map(
    ({ landing }) => judge(stack, landing, saving) + random.int(skill.blur),
  );
  return [...(options[worths.indexOf(Math.max(...worths))]?.moves ?? []), 'drop'];
}

export function createBot({
  level,
  seat,
  random,
}: BotOptions<BlocksSettings>): Bot<BlocksInput, BlocksView> {
  const skill = SKILLS[level];
  let piece: number | undefined;
  let plan: Move[] | undefined;
  let wait = 0;
  return {
    act({ public: view }) {
      const well = at(view.wells, seat);
      if (well.out) return undefined;
      if (well.piece !== piece) {
        piece = well.piece;
        plan = undefined;
        wait = skill.thinking + random.int(skill.thinking / 2 + 1);
      }
      if (--wait > 0) return undefined;
      wait = skill.ticksPerMove;
      plan ??= planFor(well, skill, random);
      return { piece, moves: [plan.shift() ?? 'drop'] };
    },
  };
}
