import { at } from '#shared/kit/at';
import type { Emit } from '#shared/kit/rules';
import { attackOf, cancel, raiseGarbage } from './garbage.ts';
import { cellsOf, NO_PIECE } from './pieces.ts';
import { isCornered } from './rotation.ts';
import { fits, HEIGHT, landingOf, settle, spawnOf } from './stack.ts';
import type { BlocksEvent } from './types.ts';
import type { Well } from './view.ts';

/** By lines cleared, times the level. */
const POINTS = [0, 100, 300, 500, 800];
const MAX_LINES = 4;

/** One seat's well, and its only ways to reach beyond it. A prediction's lead nowhere. */
export interface Side {
  seat: number;
  well: Well;
  emit: Emit<BlocksEvent>;
  send: (lines: number) => void;
}

export function topOut({ seat, well, emit }: Side): void {
  well.out = true;
  well.kind = NO_PIECE;
  well.incoming = [];
  emit({ type: 'toppedOut', seat });
}

export function spawn(side: Side, kind: string): void {
  const { well } = side;
  const piece = spawnOf(kind);
  // Only a prediction runs out of previews, and it waits for the server's word.
  if (kind === NO_PIECE) well.kind = NO_PIECE;
  else if (!fits(well.rows, piece)) topOut(side);
  else {
    // It steps into sight at once, where there is room.
    const y = fits(well.rows, piece, 0, -1) ? piece.y - 1 : piece.y;
    Object.assign(well, piece, { y, lowest: y, fall: 0, rest: 0, renewals: 0, turned: false });
  }
}

export function takeNext(well: Well): string {
  const kind = well.next.charAt(0);
  well.next = well.next.slice(1);
  return kind;
}

function rewardClear({ seat, well, emit, send }: Side, rows: number[], tSpin: boolean): void {
  const difficult = tSpin || rows.length === MAX_LINES;
  const clear = {
    tSpin,
    backToBack: difficult && well.backToBack,
    combo: well.combo + 1,
    emptied: well.rows.length === 0,
  };
  const attack = attackOf(rows.length, clear);
  well.combo = clear.combo;
  well.backToBack = difficult;
  well.lines += rows.length;
  well.score += at(POINTS, rows.length) * well.level;
  emit({ type: 'cleared', seat, rows, ...clear, attack });
  const lines = cancel(well, attack);
  well.sent += lines;
  if (lines > 0) send(lines);
}

/** Drops the piece, fixes it in the stack, and brings on the next. */
export function lock(side: Side): void {
  const { seat, well, emit } = side;
  const piece = landingOf(well.rows, well);
  const dropped = well.y - piece.y;
  const tSpin = well.turned && dropped === 0 && isCornered(well.rows, piece);
  const cells = cellsOf(piece);
  const { rows, cleared } = settle(well.rows, piece);
  emit({ type: 'locked', seat, piece: well.piece, kind: piece.kind, cells, dropped });
  well.rows = rows;
  well.piece++;
  well.canHold = true;

  if (cells.every(({ y }) => y >= HEIGHT)) {
    topOut(side);
    return;
  }
  if (cleared.length > 0) rewardClear(side, cleared, tSpin);
  else {
    well.combo = 0;
    const lines = raiseGarbage(well);
    if (lines > 0) emit({ type: 'rose', seat, lines });
  }
  spawn(side, takeNext(well));
}
