import type { Genie } from '#shared/kit/match-handler';
import { cellsOf } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';

export const genie: Genie<BlocksView> = {
  offers: {
    garbageLine: "Puts garbage on every player's meter, with the same gap for all.",
    cleanSweep: 'Removes all garbage from every well and every meter.',
  },
  describe: ({ wells }) => ({
    wells: wells.map((well, seat) => ({
      seat,
      out: well.out,
      score: well.score,
      lines: well.lines,
      level: well.level,
      rowsFromTop: well.rows.toReversed(),
      falling: { kind: well.kind, cells: cellsOf(well) },
      held: well.held,
      next: well.next.split(''),
      garbageWaiting: well.incoming.reduce((sum, { lines }) => sum + lines, 0),
      garbageSent: well.sent,
    })),
  }),
};
