import { at } from '#shared/kit/at';
import type { Context, Rules } from '#shared/kit/rules';
import { injections } from './injections.ts';
import { TICKS_PER_SECOND } from './measures.ts';
import { countDownPause, moveBall, movePaddles, steer } from './physics.ts';
import { awardPoint, forfeit, outcome, paddlesOf, serveTo } from './scoring.ts';
import { inputShape, settingsShape } from './types.ts';
import type { PongEvent, PongInput, PongSettings, PongState } from './types.ts';
import { PongViewSchema, type PongView } from './view.ts';

const SEATS = 2;
const DEFAULT_TIME_LIMIT_SECONDS = 10 * 60;

type Stage = (state: PongState, context: Context<PongEvent>) => void;

const motion = [moveBall, movePaddles, countDownPause];
const stages: readonly Stage[] = [...motion, awardPoint];

export const rules: Rules<PongSettings, PongState, PongInput, PongView, PongEvent> = {
  id: 'pong',
  version: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  defaultTimeLimit: DEFAULT_TIME_LIMIT_SECONDS,
  settings: settingsShape,
  input: inputShape,
  viewSchema: PongViewSchema,

  setup({ seats, settings, teams }, random) {
    if (seats !== SEATS && !teams)
      throw new RangeError(`Pong takes two players, not ${String(seats)}.`);
    return {
      ...serveTo(random.int(SEATS), random),
      paddles: teams
        ? paddlesOf(teams)
        : Array.from({ length: SEATS }, () => ({ y: 0, move: 0, score: 0 })),
      ...(teams && { teams }),
      pointsToWin: settings.pointsToWin,
      forfeited: null,
      timeUp: false,
    };
  },

  refusal: () => undefined,

  apply(state, command, context) {
    switch (command.type) {
      case 'input':
        steer(at(state.paddles, command.seat), command.input);
        return;
      case 'tick':
        for (const stage of stages) stage(state, context);
        return;
      case 'forfeit':
        forfeit(state, command.seat);
        return;
      case 'timeout':
        return;
      case 'timeUp':
        state.timeUp = true;
        return;
    }
  },

  view: ({ ball, paddles, hits, pause }) => ({
    ball: { ...ball },
    paddles: paddles.map((paddle) => ({ ...paddle })),
    hits,
    pause,
  }),

  outcome,
  ending: () => 'endings.points',
  injections,

  // The other paddle keeps its move. A point is left to the server, whose next serve is by chance.
  predict({ public: court }, seat, inputs) {
    for (const input of inputs) steer(at(court.paddles, seat), input);
    for (const stage of motion) stage(court, { emit: () => undefined });
  },
};
