import { schema, t } from '@colyseus/schema';
import type { ViewOf } from 'arcadehub/kit';

/** Tiles along a side. They are numbered row by row from the top left. */
export const SIZE = 15;
/** Steps across one tile. A runner takes one a tick. */
export const STEPS = 3;
/** In place of a seat, on a tile that nobody has painted. */
export const BARE = -1;
export const TURNS = ['up', 'right', 'down', 'left'] as const;
export const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

const RunnerSchema = schema(
  { x: t.uint8(), y: t.uint8(), dx: t.int8(), dy: t.int8(), out: t.boolean() },
  'Runner',
);
export const FieldSchema = schema(
  { runners: t.array(RunnerSchema), tiles: t.array('int8'), gems: t.array('uint16') },
  'Field',
);
/** The view: all that is sent to players and spectators. */
export type Field = ViewOf<typeof FieldSchema>;

export const columnOf = (tile: number): number => tile % SIZE;
export const rowOf = (tile: number): number => Math.floor(tile / SIZE);
export const tileAt = ({ x, y }: { x: number; y: number }): number =>
  Math.round(y / STEPS) * SIZE + Math.round(x / STEPS);
export const distance = (one: number, other: number): number =>
  Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other));
export const scoreOf = ({ tiles }: Field, seat: number): number =>
  tiles.filter((owner) => owner === seat).length;
export const withinWalls = (steps: number): number =>
  Math.max(0, Math.min((SIZE - 1) * STEPS, steps));
