import { schema, t } from '@colyseus/schema';
import type { ViewOf } from '#shared/kit/rules';

const AttackSchema = schema(
  {
    lines: t.uint8(),
    /** The column that all its lines leave open. */
    gap: t.uint8(),
    /** Ticks until it may rise. */
    wait: t.uint8(),
  },
  'Attack',
);

/** `kind`, `rotation`, `x` and `y` are the falling piece, so a well is also a `Placement`. */
const WellSchema = schema(
  {
    /** A `Stack`. Only the rows that change are sent. */
    rows: t.array('string'),
    /** How many pieces have locked, which is the number that an input names. A hold keeps it. */
    piece: t.uint32(),
    /** `NO_PIECE` once the seat is out. */
    kind: t.string(),
    rotation: t.uint8(),
    x: t.int8(),
    y: t.int8(),
    /** The previews, a letter each, soonest first. A prediction may have fewer than five. */
    next: t.string(),
    /** `NO_PIECE` before the first hold. */
    held: t.string(),
    canHold: t.boolean(),
    /** How far the piece is towards the next row down, out of `ROW_PARTS`. */
    fall: t.uint16(),
    /** Ticks spent on the ground; it locks at `LOCK_TICKS`. */
    rest: t.uint8(),
    /** How often a move has renewed `rest` since the piece reached `lowest`. */
    renewals: t.uint8(),
    lowest: t.int8(),
    /** Whether the piece's last movement was a turn. */
    turned: t.boolean(),
    /** The meter, oldest first. */
    incoming: t.array(AttackSchema),
    /** Clears in a row. */
    combo: t.uint16(),
    /** Whether the last clear was four lines or a T-spin. */
    backToBack: t.boolean(),
    lines: t.uint32(),
    level: t.uint16(),
    score: t.uint32(),
    /** Garbage lines sent, after cancelling. */
    sent: t.uint32(),
    out: t.boolean(),
  },
  'Well',
);

export const BlocksViewSchema = schema(
  {
    tick: t.uint32(),
    /** By seat. */
    wells: t.array(WellSchema),
  },
  'BlocksView',
);

export type BlocksView = ViewOf<typeof BlocksViewSchema>;
export type Well = BlocksView['wells'][number];
