import type { Stage } from '#shared/bridge/stage';
import { cellsOf, type Cell } from '../../../rules/pieces.ts';
import { landingOf, settle } from '../../../rules/stack.ts';
import type { BlocksEvent } from '../../../rules/types.ts';
import type { BlocksView, Well } from '../../../rules/view.ts';
import { shownWell } from './shown-well.ts';

/** Something to show or sound. */
export type Cue = { seat: number } & (
  | { type: 'moved' | 'turned' | 'held' | 'flourish' | 'levelUp' | 'toppedOut' }
  | { type: 'locked'; kind: string; cells: Cell[]; dropped: number }
  | { type: 'cleared'; rows: number[]; combo: number }
  | { type: 'attacked'; target: number; lines: number }
  | { type: 'rose'; lines: number }
);

interface Source {
  stage: Pick<Stage<BlocksView>, 'onFrame'>;
  onEvent(listener: (event: BlocksEvent) => void): void;
}

/** What a player did between two frames of their own well. */
export function cuesBetween(before: Well, after: Well, seat: number): Cue[] {
  if (after.piece > before.piece) {
    const landing = landingOf(before.rows, before);
    const dropped = before.y - landing.y;
    const locked: Cue = {
      type: 'locked',
      seat,
      kind: before.kind,
      cells: cellsOf(landing),
      dropped,
    };
    if (after.lines <= before.lines) return [locked];
    const rows = settle(before.rows, landing).cleared;
    return [locked, { type: 'cleared', seat, rows, combo: after.combo }];
  }
  if (after.piece < before.piece || after.out) return [];
  if (before.canHold && !after.canHold) return [{ type: 'held', seat }];
  if (after.rotation !== before.rotation) return [{ type: 'turned', seat }];
  return after.x === before.x ? [] : [{ type: 'moved', seat }];
}

/** Hears each cue when it is seen: the player's own moves as predicted, and the rest from the server. */
export function onCue(source: Source, listener: (cue: Cue) => void): void {
  let own: { seat: number; well: Well } | undefined;
  source.stage.onFrame((frame) => {
    const before = own;
    const seat = frame.predicted?.seat;
    own = seat === undefined ? undefined : { seat, well: shownWell(frame, seat) };
    if (before && own)
      for (const cue of cuesBetween(before.well, own.well, own.seat)) listener(cue);
  });
  source.onEvent((event) => {
    const { type, seat } = event;
    const foreseen = type === 'locked' || type === 'held' || type === 'cleared';
    if (!foreseen || seat !== own?.seat) listener(event);
    if (type === 'cleared' && (event.tSpin || event.emptied)) listener({ type: 'flourish', seat });
  });
}
