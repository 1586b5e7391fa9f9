import { schema, t } from '@colyseus/schema';
import { describeFields, rankSeats, type Rules, type ViewOf } from 'arcadehub/kit';
import * as z from 'zod';

export const [COLUMNS, ROWS, LINE] = [7, 6, 4];
/** In place of a seat. */
export const NOBODY = -1;
const TURN_SECONDS = 30;

const BoardSchema = schema({ cells: t.array('int8'), turn: t.uint8(), winner: t.int8() }, 'Board');
describeFields(BoardSchema, {
  cells: 'Row by row from the top left: the seat whose disc is there, or -1.',
});
const settings = z.strictObject({});
const input = z.strictObject({
  column: z
    .int()
    .min(0)
    .max(COLUMNS - 1),
});
export type Board = ViewOf<typeof BoardSchema>;
export type Settings = z.infer<typeof settings>;
export type Input = z.infer<typeof input>;
export type State = Board & { over: boolean };

/** The cell where a disc would land; -1 in a full column. */
export function landing(cells: readonly number[], column: number): number {
  return cells.findLastIndex((seat, cell) => cell % COLUMNS === column && seat === NOBODY);
}

/** The longest line that a seat's disc in this cell would be part of. */
export function longestLine(cells: readonly number[], cell: number, seat: number): number {
  const run = (right: number, down: number, steps = 1): number => {
    const column = (cell % COLUMNS) + steps * right;
    const goesOn =
      column >= 0 && column < COLUMNS && cells[cell + steps * (right + down * COLUMNS)] === seat;
    return goesOn ? run(right, down, steps + 1) : steps - 1;
  };
  const ways = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ] as const;
  return Math.max(...ways.map(([right, down]) => 1 + run(right, down) + run(-right, -down)));
}

export const rules: Rules<Settings, State, Input, Board> = {
  id: 'game-id',
  version: 1,
  ticksPerSecond: 0,
  defaultTimeLimit: 900,
  settings,
  input,
  viewSchema: BoardSchema,

  setup: (_, random) => ({
    cells: Array<number>(COLUMNS * ROWS).fill(NOBODY),
    turn: random.int(2),
    winner: NOBODY,
    over: false,
  }),

  refusal({ cells, turn }, seat, { column }) {
    if (seat !== turn) return { code: 'not_your_turn', message: 'It is not your turn.' };
    return landing(cells, column) < 0
      ? { code: 'full', message: 'That column is full.' }
      : undefined;
  },

  legal: ({ cells, turn }, seat) =>
    [...Array(COLUMNS).keys()].flatMap((column) =>
      seat === turn && cells[column] === NOBODY ? { column } : [],
    ),

  apply(state, command) {
    if (command.type === 'input') {
      const cell = landing(state.cells, command.input.column);
      state.cells[cell] = command.seat;
      state.turn = 1 - command.seat;
      if (longestLine(state.cells, cell, command.seat) >= LINE) state.winner = command.seat;
    } else if (command.type === 'forfeit' || command.type === 'timeout')
      state.winner = 1 - command.seat;
    state.over =
      command.type === 'timeUp' || state.winner !== NOBODY || !state.cells.includes(NOBODY);
  },

  // A new key starts the timer again.
  waitingOn: ({ cells, turn }) => [{ seat: turn, key: cells.join(), seconds: TURN_SECONDS }],

  view: ({ cells, turn, winner }) => ({ cells: [...cells], turn, winner }),

  outcome: ({ over, winner }) =>
    over
      ? rankSeats(
          [0, 1]
            .map((seat) => Number(seat === winner))
            .map((score) => ({ score, merits: [score] })),
        )
      : undefined,
};
