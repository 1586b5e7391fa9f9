import type { ActionDefinition } from '#shared/bridge/action-definition';
import type { Move } from '../../../rules/types.ts';

export const actions: readonly ActionDefinition[] = [
  {
    id: 'up',
    keys: ['ArrowUp', 'KeyW'],
    pad: ['up'],
    touch: { thumb: 'right', row: 1, column: 1, icon: 'up' },
  },
  {
    id: 'down',
    keys: ['ArrowDown', 'KeyS'],
    pad: ['down'],
    touch: { thumb: 'right', row: 2, column: 1, icon: 'down' },
  },
];

const MOVES: Readonly<Record<string, Move>> = { up: -1, down: 1 };

/** Turns presses and releases into moves. With both held, the later press wins. */
export function steer(
  send: (input: { move: Move }) => void,
): (action: string, pressed: boolean) => void {
  let held: Move[] = [];
  return (action, pressed) => {
    const move = MOVES[action];
    if (move === undefined) return;
    const before = held.at(-1) ?? 0;
    held = held.filter((other) => other !== move);
    if (pressed) held.push(move);
    const after = held.at(-1) ?? 0;
    // A press is always sent, since an earlier one may have been dropped before play began.
    if (pressed || after !== before) send({ move: after });
  };
}
