import { schema, t } from '@colyseus/schema';
import { describeFields } from '#shared/kit/describe';
import type { ViewOf } from '#shared/kit/rules';

const AttackSchema = schema(
  {
    lines: t.uint8(),
    gap: t.uint8(),
    wait: t.uint8(),
  },
  'Attack',
);
describeFields(AttackSchema, {
  lines: 'How many garbage lines it is.',
  gap: 'The column that all its lines leave open.',
  wait: 'Ticks until it may rise.',
});

/** `kind`, `rotation`, `x` and `y` are the falling piece, so a well is also a `Placement`. */
const WellSchema = schema(
  {
    rows: t.array('string'),
    piece: t.uint32(),
    kind: t.string(),
    rotation: t.uint8(),
    x: t.int8(),
    y: t.int8(),
    next: t.string(),
    held: t.string(),
    canHold: t.boolean(),
    fall: t.uint16(),
    rest: t.uint8(),
    renewals: t.uint8(),
    lowest: t.int8(),
    turned: t.boolean(),
    incoming: t.array(AttackSchema),
    combo: t.uint16(),
    backToBack: t.boolean(),
    lines: t.uint32(),
    level: t.uint16(),
    score: t.uint32(),
    sent: t.uint32(),
    out: t.boolean(),
  },
  'Well',
);
describeFields(WellSchema, {
  rows: 'The stack from the floor up, ten letters a row: "." is empty, "#" is garbage, and any other is a piece\'s.',
  piece: 'How many pieces have locked, which is the number that an input names. A hold keeps it.',
  kind: 'The falling piece: I, O, T, S, Z, J or L. Empty once the seat is out.',
  rotation: 'Its quarter turns clockwise.',
  x: 'The column of the left side of its box, from 0.',
  y: 'The row of its box, counted up from the floor.',
  next: 'The previews, a letter each, soonest first. A prediction may have fewer than five.',
  held: 'The piece on hold. Empty before the first hold.',
  canHold: 'Whether this piece may be held.',
  fall: 'How far the piece is towards the next row down.',
  rest: 'Ticks spent on the ground, where it soon locks.',
  renewals: 'How often a move has renewed `rest` since the piece reached `lowest`.',
  lowest: 'The lowest y that the piece has reached.',
  turned: "Whether the piece's last movement was a turn.",
  incoming: 'The meter, oldest first.',
  combo: 'Clears in a row.',
  backToBack: 'Whether the last clear was four lines or a T-spin.',
  lines: 'Lines cleared.',
  level: 'The higher, the faster pieces fall.',
  score: 'Points so far.',
  sent: 'Garbage lines sent, after cancelling.',
  out: 'Whether the stack has reached the top.',
});

export const BlocksViewSchema = schema(
  {
    tick: t.uint32(),
    wells: t.array(WellSchema),
  },
  'BlocksView',
);
describeFields(BlocksViewSchema, {
  tick: 'Ticks played.',
  wells: 'By seat.',
});

export type BlocksView = ViewOf<typeof BlocksViewSchema>;
export type Well = BlocksView['wells'][number];
