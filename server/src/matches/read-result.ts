import * as z from 'zod';
import type { MatchResult } from '#shared/protocol/matches';
import type { Queries } from '../database/connection.ts';
import { MatchEntity, MatchPlayerEntity } from './match-entities.ts';
import type { StoredMatch, StoredSeat } from './match-entities.ts';

const idShape = z.uuid();

export function resultOf(match: StoredMatch, seats: readonly StoredSeat[]): MatchResult {
  return {
    id: match.id,
    game: match.game,
    rated: match.rated,
    startedAt: new Date(match.startedAt).toISOString(),
    endedAt: new Date(match.endedAt).toISOString(),
    players: seats.map(({ username, bot, place, score, eloBefore, eloAfter }) => ({
      username,
      bot,
      place,
      score,
      eloBefore,
      eloAfter,
    })),
  };
}

/** The result of the match with this id, which may be any text. */
export async function readResult(queries: Queries, id: string): Promise<MatchResult | undefined> {
  if (!idShape.safeParse(id).success) return undefined;
  const match = await queries.findOneBy(MatchEntity, { id: id.toLowerCase() });
  if (!match) return undefined;
  const seats = await queries.find(MatchPlayerEntity, {
    where: { matchId: match.id },
    order: { seat: 'ASC' },
  });
  return resultOf(match, seats);
}
