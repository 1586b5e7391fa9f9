import type { FundayBridge } from '#shared/bridge/funday-bridge';
import { at } from '#shared/kit/at';
import { PREVIEWS } from '../../../rules/measures.ts';
import { fits } from '../../../rules/stack.ts';
import {
  MOVES,
  type BlocksEvent,
  type BlocksInput,
  type BlocksSettings,
  type Move,
} from '../../../rules/types.ts';
import type { BlocksView, Well } from '../../../rules/view.ts';
import { AutoRepeat } from '../lib/auto-repeat.ts';
import { REPEAT_DELAY, REPEAT_RATE } from '../lib/controls.ts';
import { shownWell } from '../lib/shown-well.ts';

export type BlocksBridge = FundayBridge<BlocksSettings, BlocksInput, BlocksView, BlocksEvent>;

const STEPS: Partial<Record<Move, [dx: number, dy: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  down: [0, -1],
};

/** A drop that has not shown by then was lost, as to a pause or a broken connection. */
const LOST_AFTER_MS = 1000;

/** Turns presses and their repeats into inputs for the piece that the player sees. */
export function steer(bridge: BlocksBridge): void {
  const repeat = new AutoRepeat(() => ({
    delayMs: bridge.preference(REPEAT_DELAY),
    everyMs: 1000 / bridge.preference(REPEAT_RATE),
  }));
  let seen: Well | undefined;
  /** The piece that the last hard drop brings, which frames may be slow to show. */
  let awaited = { piece: 0, untilMs: 0 };

  function send(move: Move): void {
    const { seat, view } = bridge.state;
    if (seat === undefined) return;
    const well = seen ?? at(view.wells, seat);
    if (well.out) return;
    const nowMs = performance.now();
    const piece = Math.max(well.piece, nowMs < awaited.untilMs ? awaited.piece : 0);
    bridge.send({ piece, moves: [move] });
    if (move === 'drop' && piece - well.piece < PREVIEWS) {
      awaited = { piece: piece + 1, untilMs: nowMs + LOST_AFTER_MS };
    }
  }

  bridge.onAction((action, pressed) => {
    const move = MOVES.find((known) => known === action);
    if (!move) return;
    if (pressed) {
      repeat.press(move, performance.now());
      send(move);
    } else repeat.release(move, performance.now());
  });

  bridge.stage.onFrame((frame) => {
    const { seat } = bridge.state;
    if (seat === undefined) return;
    seen = shownWell(frame, seat);
    for (const move of repeat.take(performance.now())) {
      // A key that is held against a wall or the floor sends nothing.
      const step = STEPS[move];
      if (step && fits(seen.rows, seen, ...step)) send(move);
    }
  });
}
