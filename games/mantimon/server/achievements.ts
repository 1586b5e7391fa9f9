import type { GameAchievement } from '#shared/kit/match-handler';
import { cardOf } from '../rules/cards.ts';
import type { MantimonSettings } from '../rules/settings.ts';
import { opponentOf, playerAt, type MantimonState } from '../rules/state.ts';
import { beatenStages } from './campaign-progress.ts';
import { wonFairly, type MantimonFinish } from './finish.ts';

type Achievement = GameAchievement<MantimonSettings, MantimonState>;

/** Stages count in order, and the lesson comes before the first club. */
const STAGES_TO_FIRST_BADGE = 2;

function byCampaign(holds: (beaten: string[]) => boolean): Achievement {
  return { earnedBy: async (_, own) => holds(await beatenStages(own)) };
}

/** An opponent who gives up or a beginner's bot is no feat. */
function byFeat(holds: (finish: MantimonFinish) => boolean): Achievement {
  return {
    earnedBy: (finish) =>
      wonFairly(finish) &&
      finish.state.result?.ending === 'score' &&
      finish.bots[opponentOf(finish.seat)] !== 'easy' &&
      holds(finish),
  };
}

function hasStageTwo({ state, seat }: MantimonFinish): boolean {
  const { active, bench } = playerAt(state, seat);
  return [...(active ? [active] : []), ...bench]
    .map(({ card }) => cardOf(state.cards, card))
    .some((card) => card.type === 'creature' && card.stage === 'stage2');
}

export const achievements: Record<string, Achievement> = {
  /** Win the campaign's lesson. */
  graduate: byCampaign((beaten) => beaten.includes('lesson')),
  /** Beat a club leader. */
  'first-badge': byCampaign((beaten) => beaten.length >= STAGES_TO_FIRST_BADGE),
  /** Beat the champion. */
  champion: byCampaign((beaten) => beaten.includes('champion')),
  /** Win on points under the default rules without losing a creature, not against an easy bot. */
  flawless: byFeat(({ state, seat }) => playerAt(state, opponentOf(seat)).score === 0),
  /** Win likewise with a stage 2 creature in play. */
  'fully-grown': byFeat(hasStageTwo),
};
