import { at } from '#shared/kit/at';
import type { Rules } from '#shared/kit/rules';
import { rankSeats } from '#shared/kit/standings';
import { injections } from './injections.ts';
import { spawn, takeNext, topOut } from './lock.ts';
import { TICKS_PER_SECOND } from './measures.ts';
import { predict } from './predict.ts';
import {
  inputShape,
  settingsShape,
  type BlocksEvent,
  type BlocksInput,
  type BlocksSettings,
  type BlocksState,
} from './types.ts';
import { endIfDecided, fillPreviews, playTick, sideOf } from './versus.ts';
import { BlocksViewSchema, type BlocksView } from './view.ts';
import { emptyWell, playMove } from './well.ts';

const MAX_SEATS = 4;

export const rules: Rules<BlocksSettings, BlocksState, BlocksInput, BlocksView, BlocksEvent> = {
  id: 'blocks',
  version: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  defaultTimeLimit: 600,
  soloTimeLimit: 120,
  settings: settingsShape,
  input: inputShape,
  viewSchema: BlocksViewSchema,

  setup({ seats }, random) {
    if (seats < 1 || seats > MAX_SEATS) {
      throw new RangeError(`Blocks has 1 to ${String(MAX_SEATS)} seats, not ${String(seats)}.`);
    }
    const wells = Array.from({ length: seats }, emptyWell);
    const ledgers = wells.map((_, seat) => ({
      dealt: 0,
      outgoing: [],
      target: seat,
      ticksLived: 0,
      forfeited: false,
    }));
    const state: BlocksState = { tick: 0, wells, ledgers, order: '', bag: [], over: false };
    for (const [seat, well] of wells.entries()) {
      fillPreviews(state, seat, random);
      spawn(sideOf(state, seat, { random, emit: () => undefined }), takeNext(well));
      fillPreviews(state, seat, random);
    }
    return state;
  },

  refusal({ wells }, seat, { piece }) {
    const well = at(wells, seat);
    if (!well.out && piece === well.piece) return undefined;
    return { code: 'piece_locked', message: 'That piece is not the one in play.' };
  },

  apply(state, command, context) {
    switch (command.type) {
      case 'input':
        for (const move of command.input.moves) {
          playMove(sideOf(state, command.seat, context), move);
          fillPreviews(state, command.seat, context.random);
        }
        return;
      case 'tick':
        playTick(state, context);
        return;
      case 'forfeit': {
        const side = sideOf(state, command.seat, context);
        at(state.ledgers, command.seat).forfeited = true;
        if (!side.well.out) topOut(side);
        endIfDecided(state);
        return;
      }
      case 'timeout':
        return;
      case 'timeUp':
        state.over = true;
    }
  },

  view: ({ tick, wells }) => ({
    tick,
    wells: wells.map((well) => ({
      ...well,
      rows: well.rows.slice(),
      incoming: well.incoming.map((attack) => ({ ...attack })),
    })),
  }),
  predict,
  // Each of these brings a new preview.
  surprises: ['locked', 'held'],
  ending: () => 'endings.topOut',
  injections,

  outcome({ over, wells, ledgers }) {
    if (!over) return undefined;
    return rankSeats(
      wells.map(({ score, out }, seat) => {
        const { forfeited, ticksLived } = at(ledgers, seat);
        return { score, merits: [forfeited ? 0 : 1, out ? 0 : 1, ticksLived, score] };
      }),
    );
  },
};
