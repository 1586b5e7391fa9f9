import { randomUUID } from 'node:crypto';
import { LessThanOrEqual, MoreThan, type FindOptionsWhere } from 'typeorm';
import type { LoggedViolation, Penalty, Violation } from '#shared/protocol/cheats';
import { LIMITS } from '#shared/protocol/limits';
import { lockPlayers } from '#server/people/players/find-players';
import type { Queries } from '#server/platform/database/connection';
import {
  boolean,
  idOf,
  integer,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';
import { DAY, isoOf, SECOND } from '#server/platform/time/clock';

export const CheatEntity = table(
  'cheat_logs',
  {
    id: uuid.primary(),
    playerId: idOf('players'),
    violation: text<Violation>(),
    /** The evidence, as JSON. */
    details: text(),
    at: time,
    game: text(),
    /** Not a reference, since a match is stored only when it ends. */
    matchId: uuid.nullable(),
    /** Which of the player's unlapsed strikes it counted as, from 1. */
    strike: integer,
    /** False when it came so soon after a strike that it counted as that one. */
    opensStrike: boolean,
    /** It flagged the player, and no admin has cleared them since. */
    awaitsReview: boolean,
  },
  [
    { name: 'cheat_logs_by_time', columns: ['at'] },
    { name: 'cheat_logs_by_player', columns: ['playerId', 'at'] },
    { name: 'cheat_logs_by_review', columns: ['awaitsReview', 'playerId'] },
  ],
);
type CheatLog = RowOf<typeof CheatEntity>;

const WARNINGS = 2;

export function penaltyOf(strike: number): Penalty {
  if (strike <= WARNINGS) return 'warning';
  return strike === WARNINGS + 1 ? 'kick' : 'flag';
}

/** Violations this soon after a strike count as that strike. */
export const SAME_STRIKE_MS = 5 * SECOND;
const LAPSE_MS = DAY;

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
  const at = isoOf(entry.at);
  return { at, violation, evidence, strike, penalty: penaltyOf(strike), game, matchId };
}

export const antiCheatSubject = {
  entities: [CheatEntity],
  async exportPlayer(database, playerId) {
    const own = { where: { playerId }, order: { at: 'DESC' } } as const;
    const entries = await database.read((queries) => queries.find(CheatEntity, own));
    return { violations: entries.map(showViolation) };
  },
} satisfies Subject;
