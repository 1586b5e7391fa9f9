import * as z from 'zod';
import type { Rules } from '#shared/kit/rules';
import { actionShape, type Action } from './actions.ts';
import { registryShape } from './cards.ts';
import { deckShape } from './deck.ts';
import type { MantimonEvent } from './events.ts';
import { injections } from './injections.ts';
import { legalInputs } from './legal-actions.ts';
import { REASONS } from './refusals.ts';
import { scramble } from './scramble.ts';
import { settingsShape, type MantimonSettings } from './settings.ts';
import { opponentOf, playerAt, type MantimonState } from './state.ts';
import { execute } from './turns/execute.ts';
import { createState } from './turns/setup.ts';
import { timeOut, waitingOn } from './turns/timers.ts';
import { validate } from './validator.ts';
import {
  PrivateSchema,
  privateView,
  PublicSchema,
  publicView,
  type PublicView,
} from './visibility.ts';
import { endMatch, leaderOf, outcomeOf } from './win-conditions.ts';

const DEFAULT_TIME_LIMIT_SECONDS = 60 * 60;

export interface MantimonRules extends Rules<
  MantimonSettings,
  MantimonState,
  Action,
  PublicView,
  MantimonEvent
> {
  setup: typeof createState;
}

/**
 * The engine's one entry point: it creates a game, validates and executes an action, checks for a
 * win and gives a player's view.
 *
 * @example
 * const match = new Match(rules, { ...configFor(rules, 2), content: cards, loadouts: decks }, random);
 * match.submit(0, { type: 'choose', picks: [0] });
 */
export const rules: MantimonRules = {
  id: 'mantimon',
  version: 1,
  ticksPerSecond: 0,
  defaultTimeLimit: DEFAULT_TIME_LIMIT_SECONDS,
  settings: settingsShape,
  // Compiled, since parsing is otherwise a tenth of a move's cost.
  input: z.compile(actionShape),
  content: registryShape,
  loadout: deckShape,
  viewSchema: PublicSchema,

  setup: createState,

  refusal(state, seat, action) {
    const code = validate(state, seat, action);
    return code && { code, message: REASONS[code] };
  },

  apply(state, command, context) {
    switch (command.type) {
      case 'input':
        playerAt(state, command.seat).timeouts = 0;
        execute(state, command.seat, command.input, context);
        return;
      case 'timeout':
        timeOut(state, command.seat, context);
        return;
      case 'forfeit':
        endMatch(state, opponentOf(command.seat), 'forfeit', context);
        return;
      case 'timeUp':
        endMatch(state, leaderOf(state), 'timeUp', context);
        return;
      case 'tick':
    }
  },

  legal: legalInputs,
  view: publicView,
  outcome: outcomeOf,
  ending: ({ result }) => `table.ending.${result?.ending ?? 'score'}`,
  secrets: { schema: PrivateSchema, view: privateView, scramble },
  waitingOn,
  injections,
};
