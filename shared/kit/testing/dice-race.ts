import { schema, t } from '@colyseus/schema';
import * as z from 'zod';
import { at } from '../at.ts';
import type { Game } from '../game.ts';
import type { Rules, ViewOf } from '../rules.ts';
import { rankSeats } from '../standings.ts';

const settings = z.strictObject({ goal: z.int().min(5).max(200).default(40) });
const input = z.strictObject({ roll: z.literal(true) });
const RaceSchema = schema({ totals: t.array('uint8') }, 'Race');

export interface RaceState {
  goal: number;
  totals: number[];
  rolled: boolean[];
  out: boolean[];
  timeUp: boolean;
}

export type RaceRules = Rules<
  z.infer<typeof settings>,
  RaceState,
  z.infer<typeof input>,
  ViewOf<typeof RaceSchema>
>;

/** The smallest game that uses the whole kit: each seat may roll once a tick, towards a goal. */
export const raceRules: RaceRules = {
  id: 'dice-race',
  version: 1,
  ticksPerSecond: 5,
  defaultTimeLimit: 60,
  settings,
  input,
  viewSchema: RaceSchema,
  setup: ({ seats, settings: { goal } }) => ({
    goal,
    totals: Array<number>(seats).fill(0),
    rolled: Array<boolean>(seats).fill(false),
    out: Array<boolean>(seats).fill(false),
    timeUp: false,
  }),
  refusal: (state, seat) =>
    state.rolled[seat] ? { code: 'rolled', message: 'You have rolled already.' } : undefined,
  apply(state, command, { random, emit }) {
    if (command.type === 'tick') state.rolled.fill(false);
    else if (command.type === 'timeUp') state.timeUp = true;
    else if (command.type === 'forfeit') state.out[command.seat] = true;
    else {
      state.totals[command.seat] = at(state.totals, command.seat) + 1 + random.int(6);
      state.rolled[command.seat] = true;
      emit({ type: 'rolled' });
    }
  },
  view: (state) => ({ totals: [...state.totals] }),
  outcome({ goal, totals, out, timeUp }) {
    const left = out.filter((gone) => !gone).length;
    if (!timeUp && left > 1 && totals.every((total) => total < goal)) return undefined;
    return rankSeats(totals.map((score, seat) => ({ score, merits: [out[seat] ? 0 : 1, score] })));
  },
};

export const diceRace: Game = {
  rules: raceRules,
  createBot: ({ random }) => ({ act: () => (random.int(3) > 0 ? { roll: true } : undefined) }),
};
