import { randomUUID } from 'node:crypto';
import { LessThanOrEqual, MoreThan, type FindOptionsWhere } from 'typeorm';
import type { LoggedViolation } from '#shared/protocol/cheats';
import { LIMITS } from '#shared/protocol/limits';
import { lockPlayers } from '#server/people/players/find-players';
import type { Queries } from '#server/platform/database/connection';
import { SECOND } from '#server/platform/time/clock';
import { CheatEntity, penaltyOf, type CheatLog } from './cheat-entity.ts';

/** Violations this soon after a strike count as that strike. */
export const SAME_STRIKE_MS = 5 * SECOND;
const LAPSE_MS = 24 * 60 * 60 * SECOND;

export type Finding = Omit<CheatLog, 'id' | 'strike' | 'opensStrike' | 'awaitsReview'>;

export function unlapsedStrikes(playerId: string, now: number): FindOptionsWhere<CheatLog> {
  return { playerId, opensStrike: true, at: MoreThan(now - LAPSE_MS) };
}

/**
 * Decides which strike a violation is and stores it, under the player's lock.
 *
 * @returns undefined when the account is gone
 */
export async function logViolation(
  queries: Queries,
  finding: Finding,
): Promise<CheatLog | undefined> {
  const { playerId, at } = finding;
  const [player] = await lockPlayers(queries, [playerId]);
  if (!player) return undefined;
  const strikes = await queries.find(CheatEntity, {
    where: unlapsedStrikes(playerId, at),
    order: { at: 'DESC' },
  });
  const joined = strikes.find((earlier) => at - earlier.at < SAME_STRIKE_MS);
  const strike = joined?.strike ?? strikes.length + 1;
  const awaitsReview = !joined && penaltyOf(strike) === 'flag';
  const entry = { ...finding, id: randomUUID(), strike, opensStrike: !joined, awaitsReview };
  await queries.insert(CheatEntity, entry);
  const [firstDropped] = await queries.find(CheatEntity, {
    where: { playerId },
    order: { at: 'DESC' },
    skip: LIMITS.violationsKept,
    take: 1,
  });
  if (firstDropped)
    await queries.delete(CheatEntity, { playerId, at: LessThanOrEqual(firstDropped.at) });
  return entry;
}

export function showViolation(entry: CheatLog): LoggedViolation {
  const { violation, strike, game, matchId } = entry;
  const evidence: unknown = JSON.parse(entry.details);
  const at = new Date(entry.at).toISOString();
  return { at, violation, evidence, strike, penalty: penaltyOf(strike), game, matchId };
}

/** Newest first. */
export async function violationsOf(queries: Queries, playerId: string): Promise<LoggedViolation[]> {
  const entries = await queries.find(CheatEntity, { where: { playerId }, order: { at: 'DESC' } });
  return entries.map(showViolation);
}
