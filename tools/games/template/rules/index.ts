import * as z from 'zod';
import { at, rankSeats, type Injection, type Random, type Rules } from 'arcadehub/kit';
import { BARE, distance, FieldSchema, scoreOf, SIZE, STEPS, TURNS, WAYS } from './field.ts';
import { tileAt, withinWalls, type Field } from './field.ts';

/** How many tiles from a gem its paint reaches. */
const SPLASH = 3;
const MAX_GEMS = 12;
const [NEAR, FAR] = [2 * STEPS, (SIZE - 3) * STEPS];

const settings = z.strictObject({ tilesToWin: z.int().min(30).max(200).default(130) });
const input = z.strictObject({ turn: z.enum(TURNS) });
export type Settings = z.infer<typeof settings>;
export type Input = z.infer<typeof input>;
export type Splash = { type: 'splash'; seat: number; tile: number };
export type State = Settings & { field: Field; timeUp: boolean };

function steer(field: Field, seat: number, { turn }: Input): void {
  const runner = at(field.runners, seat);
  [runner.dx, runner.dy] = WAYS[turn];
}

/** Runners who share a tile get neither it nor its gem, so seat order never matters. */
function run(field: Field, emit: (event: Splash) => void): void {
  const running = field.runners.filter(({ out }) => !out);
  for (const runner of running) {
    [runner.x, runner.y] = [withinWalls(runner.x + runner.dx), withinWalls(runner.y + runner.dy)];
  }
  for (const runner of running) {
    const [seat, tile] = [field.runners.indexOf(runner), tileAt(runner)];
    if (running.some((other) => other !== runner && tileAt(other) === tile)) continue;
    field.tiles[tile] = seat;
    if (!field.gems.includes(tile)) continue;
    field.gems = field.gems.filter((gem) => gem !== tile);
    field.tiles = field.tiles.map((was, each) => (distance(each, tile) <= SPLASH ? seat : was));
    emit({ type: 'splash', seat, tile });
  }
}

function dropGems(field: Field, count: number, random: Random): void {
  const fresh = Array.from({ length: count }, () => random.int(SIZE * SIZE));
  field.gems = [...field.gems, ...fresh].slice(0, MAX_GEMS);
}

const gemShower: Injection<State, Splash, { count: number }> = {
  parameters: z.strictObject({ count: z.int().min(1).max(MAX_GEMS).default(5) }),
  apply: ({ field }, { count }, { random }) => dropGems(field, count, random),
};
const wash: Injection<State, Splash> = {
  parameters: z.strictObject({}),
  apply: ({ field }) => void field.tiles.fill(BARE),
};

export const rules: Rules<Settings, State, Input, Field, Splash> = {
  id: 'game-id',
  version: 1,
  ticksPerSecond: 20,
  defaultTimeLimit: 60,
  settings,
  input,
  viewSchema: FieldSchema,
  injections: { gemShower, wash },
  setup(config, random) {
    // The corners are drawn by lot, since three runners cannot stand evenly in them.
    const corners = [NEAR, FAR].flatMap((x) => [NEAR, FAR].map((y) => ({ x, y })));
    const starts = random.shuffle(corners).slice(0, config.seats);
    const runners = starts.map((start) => ({ ...start, dx: 0, dy: 0, out: false }));
    const tiles = Array.from({ length: SIZE * SIZE }, () => BARE);
    const gems = [Math.floor(tiles.length / 2)];
    return { ...config.settings, field: { runners, tiles, gems }, timeUp: false };
  },
  refusal: () => undefined,
  apply(state, command, { random, emit }) {
    if (command.type === 'input') steer(state.field, command.seat, command.input);
    if (command.type === 'forfeit') at(state.field.runners, command.seat).out = true;
    if (command.type === 'timeUp') state.timeUp = true;
    if (command.type !== 'tick') return;
    run(state.field, emit);
    if (state.field.gems.length === 0) dropGems(state.field, 1, random);
  },
  view: ({ field }) => structuredClone(field),
  outcome({ field, tilesToWin, timeUp }) {
    const seats = field.runners.map(({ out }, seat) => ({ out, score: scoreOf(field, seat) }));
    const left = seats.filter(({ out }) => !out);
    if (!timeUp && left.length > 1 && left.every(({ score }) => score < tilesToWin)) return;
    return rankSeats(seats.map(({ out, score }) => ({ score, merits: [out ? 0 : 1, score] })));
  },
  // The next gem falls by chance, so it is left to the server.
  predict({ public: field }, seat, inputs) {
    for (const each of inputs) steer(field, seat, each);
    run(field, () => undefined);
  },
};
