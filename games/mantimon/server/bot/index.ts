import type { Bot, BotOptions } from '#shared/kit/bot';
import type { Game } from '#shared/kit/game';
import type { Action } from '../../rules/actions.ts';
import type { CardRegistry } from '../../rules/cards.ts';
import { SHIPPED_CARDS } from '../../rules/content/shipped.ts';
import type { MantimonEvent } from '../../rules/events.ts';
import { imagine, type MantimonViews } from '../../rules/imagine.ts';
import { rules } from '../../rules/index.ts';
import { legalActions, randomAction } from '../../rules/legal-actions.ts';
import { chooseLoadout } from '../../rules/loadout.ts';
import type { MantimonSettings } from '../../rules/settings.ts';
import { choiceOf, type MantimonState } from '../../rules/state.ts';
import type { PublicView } from '../../rules/visibility.ts';
import { bestPicks } from './answers.ts';
import { bestMove } from './moves.ts';
import { SKILLS } from './skills.ts';

/** It weighs each legal move once and searches no further, so a call needs no slicing. */
function createBot({
  level,
  seat,
  settings,
  content = SHIPPED_CARDS,
  random,
}: BotOptions<MantimonSettings, CardRegistry>): Bot<Action, PublicView> {
  const skill = SKILLS[level];
  return {
    act(views: MantimonViews) {
      const state = imagine(views, seat, settings, content);
      const outlook = { state, seat, skill };
      const slips = random.int(100) < skill.slipPercent;
      const choice = choiceOf(state, seat);
      if (choice) {
        if (slips && choice.kind !== 'placement') return randomAction(state, seat, random);
        return { type: 'choose', picks: bestPicks(outlook, choice) };
      }
      const legal = legalActions(state, seat);
      if (legal.length <= 1) return legal[0];
      return slips
        ? random.choice(legal.filter(({ type }) => type !== 'pass'))
        : bestMove(outlook, legal);
    },
  };
}

/** All that it takes to run a match, on a server or in a page. */
export const game: Game<MantimonSettings, MantimonState, Action, PublicView, MantimonEvent> = {
  rules,
  createBot,
  content: SHIPPED_CARDS,
  chooseLoadout,
};
