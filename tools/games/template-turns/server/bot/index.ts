import type { Bot, BotOptions } from 'arcadehub/kit';
import { COLUMNS, landing, LINE, longestLine } from '../../rules/index.ts';
import type { Board, Input, Settings } from '../../rules/index.ts';

/** Of a hundred moves, how many are made by chance. */
const CARELESSNESS = { easy: 80, normal: 30, hard: 0 };

export function createBot({ level, seat, random }: BotOptions<Settings>): Bot<Input, Board> {
  return {
    act({ public: { cells } }) {
      const open = random.shuffle(
        [...Array(COLUMNS).keys()].filter((column) => landing(cells, column) >= 0),
      );
      const worth = (column: number): number => {
        const [own = 0, other = 0] = [seat, 1 - seat].map((one) =>
          longestLine(cells, landing(cells, column), one),
        );
        return own >= LINE ? 100 : other >= LINE ? 50 : own + other;
      };
      if (random.int(100) >= CARELESSNESS[level])
        open.sort((one, other) => worth(other) - worth(one));
      return { column: open[0] ?? 0 };
    },
  };
}
