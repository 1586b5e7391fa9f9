import type { MatchHandler } from '#shared/kit/match-handler';
import type { Action } from '../rules/actions.ts';
import { CALLS } from '../rules/calls.ts';
import type { MantimonEvent } from '../rules/events.ts';
import type { MantimonSettings } from '../rules/settings.ts';
import type { MantimonState } from '../rules/state.ts';
import type { PublicView } from '../rules/visibility.ts';
import { achievements } from './achievements.ts';
import { game } from './bot/index.ts';
import { beatenStages, recordProgress } from './campaign-progress.ts';
import { cardService } from './card-service.ts';
import { genie } from './rpc-genie.ts';
import { deckCalls } from './saved-decks.ts';

const handler: MatchHandler<MantimonSettings, MantimonState, Action, PublicView, MantimonEvent> = {
  ...game,
  library: cardService,
  genie,
  calls: {
    ...deckCalls,
    cards: {
      body: CALLS.cards.body,
      handle: (_, { content }) => Promise.resolve({ answer: { cards: content } }),
    },
    campaign: {
      body: CALLS.campaign.body,
      handle: async (_, { own }) => ({ answer: { beaten: await beatenStages(own) } }),
    },
  },
  achievements,
  afterMatch: recordProgress,
};

export default handler;
