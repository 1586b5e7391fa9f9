import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '#shared/kit/rules';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { RoomPlan } from './room-plan.ts';
import type { Seating } from './seating.ts';

/** Why a match that began now would move no rating, if it would not. */
export function unratedReason(
  rules: Rules,
  plan: RoomPlan,
  seating: Seating,
  source: FinishedMatch['source'],
): UnratedReason | undefined {
  if (!plan.rated) return 'optedOut';
  if (seating.bots.length > 0) return 'bots';
  if (plan.maxPlayers === 1) return 'alone';
  const usesDefaults =
    plan.timeLimit === rules.defaultTimeLimit &&
    isDeepStrictEqual(plan.settings, rules.settings.parse({}));
  if (!usesDefaults) return 'settings';
  const limited = seating.players.some(({ player }) => player.reachedDailyLimit);
  return limited && source !== 'quick' ? 'dailyLimit' : undefined;
}
