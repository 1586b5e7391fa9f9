import type { Placement } from '../../rules/pieces.ts';
import { turn } from '../../rules/rotation.ts';
import { fits, landingOf, type Stack } from '../../rules/stack.ts';
import type { Move } from '../../rules/types.ts';

export interface Option {
  moves: Move[];
  landing: Placement;
}

const TURNS = [[], ['cw'], ['ccw'], ['cw', 'cw']] as const;

function slides(rows: Stack, piece: Placement, turns: readonly Move[]): Option[] {
  const options = [{ moves: [...turns], landing: landingOf(rows, piece) }];
  for (const way of ['left', 'right'] as const) {
    const step = way === 'left' ? -1 : 1;
    const moves = [...turns];
    for (let dx = step; fits(rows, piece, dx); dx += step) {
      moves.push(way);
      options.push({ moves: [...moves], landing: landingOf(rows, { ...piece, x: piece.x + dx }) });
    }
  }
  return options;
}

/** Every place that a piece reaches by turning, then sliding, then dropping. */
export function optionsFor(rows: Stack, { kind, rotation, x, y }: Placement): Option[] {
  // Above the stack every row is the same, so the search starts just over it.
  const start = { kind, rotation, x, y: Math.min(y, rows.length) };
  return TURNS.slice(0, kind === 'O' ? 1 : undefined).flatMap((turns) => {
    let piece: Placement | undefined = start;
    for (const way of turns) piece &&= turn(rows, piece, way);
    return piece && fits(rows, piece) ? slides(rows, piece, turns) : [];
  });
}
