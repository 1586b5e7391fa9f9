import * as z from 'zod';
import type { Injection } from '#shared/kit/rules';
import { GARBAGE_TICKS } from './measures.ts';
import { fits, GARBAGE, WIDTH } from './stack.ts';
import type { BlocksEvent, BlocksState } from './types.ts';

const MAX_LINES = 8;

const garbageLine: Injection<BlocksState, BlocksEvent, { lines: number }> = {
  parameters: z.strictObject({ lines: z.int().min(1).max(MAX_LINES).default(1) }),
  apply({ wells }, { lines }, { random }) {
    const gap = random.int(WIDTH);
    for (const well of wells)
      if (!well.out) well.incoming.push({ lines, gap, wait: GARBAGE_TICKS });
  },
};

const cleanSweep: Injection<BlocksState, BlocksEvent> = {
  parameters: z.strictObject({}),
  apply({ wells }) {
    for (const well of wells.filter(({ out }) => !out)) {
      well.rows = well.rows.filter((row) => !row.includes(GARBAGE));
      // An overhang may have sunk onto the falling piece.
      while (!fits(well.rows, well)) well.y++;
      well.incoming = [];
    }
  },
};

export const injections = { garbageLine, cleanSweep };
