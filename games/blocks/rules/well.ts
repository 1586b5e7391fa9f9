import { at } from '#shared/kit/at';
import { lock, spawn, takeNext, type Side } from './lock.ts';
import {
  GRAVITY,
  LINES_PER_LEVEL,
  LOCK_TICKS,
  MAX_RENEWALS,
  ROW_PARTS,
  TICKS_PER_LEVEL,
} from './measures.ts';
import { NO_PIECE, type Placement } from './pieces.ts';
import { turn } from './rotation.ts';
import { fits } from './stack.ts';
import type { Move } from './types.ts';
import type { BlocksView, Well } from './view.ts';

export function emptyWell(): Well {
  return {
    rows: [],
    piece: 0,
    kind: NO_PIECE,
    rotation: 0,
    x: 0,
    y: 0,
    next: '',
    held: NO_PIECE,
    canHold: true,
    fall: 0,
    rest: 0,
    renewals: 0,
    lowest: 0,
    turned: false,
    incoming: [],
    combo: 0,
    backToBack: false,
    lines: 0,
    level: 1,
    score: 0,
    sent: 0,
    out: false,
  };
}

function isGrounded(well: Well): boolean {
  return !fits(well.rows, well, 0, -1);
}

/** Only a row lower than any before gives the renewals back, so they always run out. */
function noteDepth(well: Well): void {
  if (well.y >= well.lowest) return;
  well.lowest = well.y;
  well.rest = 0;
  well.renewals = 0;
}

function stepDown(well: Well): void {
  if (isGrounded(well)) return;
  well.y--;
  well.turned = false;
  noteDepth(well);
}

function moveTo(well: Well, { rotation, x, y }: Placement): void {
  if ((isGrounded(well) || y > well.lowest) && well.renewals < MAX_RENEWALS) {
    well.renewals++;
    well.rest = 0;
  }
  Object.assign(well, { rotation, x, y, turned: rotation !== well.rotation });
  noteDepth(well);
}

function hold(side: Side): void {
  const { seat, well, emit } = side;
  if (!well.canHold) return;
  const kind = well.held === NO_PIECE ? takeNext(well) : well.held;
  well.held = well.kind;
  well.canHold = false;
  emit({ type: 'held', seat });
  spawn(side, kind);
}

/** A move that is blocked does nothing, so mashing keys earns no error. */
export function playMove(side: Side, move: Move): void {
  const { well } = side;
  if (well.kind === NO_PIECE) return;
  switch (move) {
    case 'left':
    case 'right': {
      const dx = move === 'left' ? -1 : 1;
      if (fits(well.rows, well, dx)) moveTo(well, { ...well, x: well.x + dx });
      return;
    }
    case 'cw':
    case 'ccw': {
      const turned = turn(well.rows, well, move);
      if (turned) moveTo(well, turned);
      return;
    }
    case 'down':
      stepDown(well);
      return;
    case 'drop':
      lock(side);
      return;
    case 'hold':
      hold(side);
  }
}

function levelOf({ tick, wells }: BlocksView, { lines }: Well): number {
  const byTime = wells.length > 1 ? Math.floor(tick / TICKS_PER_LEVEL) : 0;
  return 1 + Math.floor(lines / LINES_PER_LEVEL) + byTime;
}

/** One tick of the meter, the level, gravity and the lock timer. @returns whether the piece must lock */
export function ageWell(view: BlocksView, { seat, well, emit }: Side): boolean {
  if (well.kind === NO_PIECE) return false;
  for (const attack of well.incoming) attack.wait = Math.max(0, attack.wait - 1);
  const level = levelOf(view, well);
  if (level > well.level) emit({ type: 'levelUp', seat, level });
  well.level = level;

  // With its renewals spent, a piece that kicks hold in the air is timed as if on the ground.
  const stalling = well.renewals === MAX_RENEWALS && well.y > well.lowest;
  const grounded = isGrounded(well);
  if (grounded || stalling) well.rest++;
  well.fall = grounded ? 0 : well.fall + at(GRAVITY, Math.min(level, GRAVITY.length) - 1);
  for (; well.fall >= ROW_PARTS; well.fall -= ROW_PARTS) stepDown(well);
  return well.rest >= LOCK_TICKS;
}
