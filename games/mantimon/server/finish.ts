import { at } from '#shared/kit/at';
import { checksum } from '#shared/kit/checksum';
import type { Finish } from '#shared/kit/match-handler';
import { rules } from '../rules/index.ts';
import { rulesConfigShape } from '../rules/rules-config.ts';
import type { MantimonSettings } from '../rules/settings.ts';
import { opponentOf, type MantimonState } from '../rules/state.ts';

export type MantimonFinish = Finish<MantimonSettings, MantimonState>;

/** Whether the person won under the default rules, with no time limit to cut the match short. */
export function wonFairly({ seat, config, outcome }: MantimonFinish): boolean {
  const { timers: _timers, campaign: _campaign, ...played } = config.settings;
  return (
    at(outcome, seat).place < at(outcome, opponentOf(seat)).place &&
    config.timeLimit >= rules.defaultTimeLimit &&
    checksum(played) === checksum(rulesConfigShape.parse({}))
  );
}
