import type { Bot, BotOptions } from '#shared/kit/bot';
import type { Game } from '#shared/kit/game';
import type { Action } from '../../rules/actions.ts';
import type { CardRegistry } from '../../rules/cards.ts';
import { SHIPPED_CARDS } from '../../rules/content/shipped.ts';
import type { MantimonEvent } from '../../rules/events.ts';
import { imagine, type MantimonViews } from '../../rules/imagine.ts';
import { rules } from '../../rules/index.ts';
import { randomAction } from '../../rules/legal-actions.ts';
import { chooseLoadout } from '../../rules/loadout.ts';
import type { MantimonSettings } from '../../rules/settings.ts';
import type { MantimonState } from '../../rules/state.ts';
import type { PublicView } from '../../rules/visibility.ts';

function createBot({
  seat,
  settings,
  content = SHIPPED_CARDS,
  random,
}: BotOptions<MantimonSettings, CardRegistry>): Bot<Action, PublicView> {
  return {
    act: (views: MantimonViews) =>
      randomAction(imagine(views, seat, settings, content), seat, random),
  };
}

/** All that it takes to run a match, on a server or in a page. */
export const game: Game<MantimonSettings, MantimonState, Action, PublicView, MantimonEvent> = {
  rules,
  createBot,
  content: SHIPPED_CARDS,
  chooseLoadout,
};
