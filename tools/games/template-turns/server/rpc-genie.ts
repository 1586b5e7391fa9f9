import type { Genie } from 'arcadehub/kit';
import { NOBODY, type Board } from '../rules/index.ts';

export const genie: Genie<Board> = {
  offers: {},
  describe: ({ cells, turn }) => ({ turn, discs: cells.filter((seat) => seat !== NOBODY).length }),
};
