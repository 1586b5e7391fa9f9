import * as z from 'zod';
import type { Documents } from '#shared/kit/match-handler';
import { STAGES } from '../rules/content/campaign.ts';
import { opponentOf } from '../rules/state.ts';
import { wonFairly, type MantimonFinish } from './finish.ts';

const KEY = 'campaign';
const progressShape = z.object({ beaten: z.array(z.string()) }).default({ beaten: [] });

export async function beatenStages(own: Documents): Promise<string[]> {
  return progressShape.parse(await own.get(KEY)).beaten;
}

/** The id of the stage whose own bot the person has just beaten, if any. */
function stageWon(finish: MantimonFinish): string | undefined {
  const stage = STAGES.find(({ id }) => id === finish.config.settings.campaign);
  const opponent = finish.bots[opponentOf(finish.seat)];
  return stage && stage.level === opponent && wonFairly(finish) ? stage.id : undefined;
}

/** Stages count only in their order. */
export async function recordProgress(finish: MantimonFinish, own: Documents): Promise<void> {
  const won = stageWon(finish);
  if (won === undefined) return;
  const beaten = await beatenStages(own);
  if (won !== STAGES.find(({ id }) => !beaten.includes(id))?.id) return;
  await own.put([{ key: KEY, value: { beaten: [...beaten, won] } }]);
}
