import { at } from '#shared/kit/at';
import { garbageRow } from './stack.ts';
import type { Well } from './view.ts';

/** By lines cleared. */
const LINE_ATTACKS = [0, 0, 1, 2, 4];
const T_SPIN_ATTACKS = [0, 2, 4, 6];
/** In place of what the lines alone would send. */
const EMPTY_WELL_ATTACK = 10;
/** From the first clear in a row. The last holds from there on. */
const COMBO_BONUSES = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

export interface Clear {
  tSpin: boolean;
  backToBack: boolean;
  combo: number;
  emptied: boolean;
}

export function attackOf(lines: number, { tSpin, backToBack, combo, emptied }: Clear): number {
  const base = emptied ? EMPTY_WELL_ATTACK : at(tSpin ? T_SPIN_ATTACKS : LINE_ATTACKS, lines);
  const bonus = at(COMBO_BONUSES, Math.min(combo, COMBO_BONUSES.length) - 1);
  return base + bonus + (backToBack ? 1 : 0);
}

/** Spends an attack on the well's own meter, oldest first. @returns the lines left to send */
export function cancel(well: Well, attack: number): number {
  let left = attack;
  for (const waiting of well.incoming) {
    const cancelled = Math.min(left, waiting.lines);
    waiting.lines -= cancelled;
    left -= cancelled;
  }
  well.incoming = well.incoming.filter(({ lines }) => lines > 0);
  return left;
}

/** Pushes in from below all the garbage that has waited long enough. @returns how many lines */
export function raiseGarbage(well: Well): number {
  const risen = well.incoming
    .filter(({ wait }) => wait === 0)
    .flatMap(({ lines, gap }) => Array<string>(lines).fill(garbageRow(gap)))
    .reverse();
  well.incoming = well.incoming.filter(({ wait }) => wait > 0);
  well.rows = [...risen, ...well.rows];
  return risen.length;
}
