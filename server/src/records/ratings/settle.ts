import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { Standing } from '#shared/kit/rules';
import type { Queries } from '#server/platform/database/connection';
import { PlayerEntity } from '#server/people/players/player-entity';
import type { Player } from '#server/people/players/player-entity';
import { eloChanges } from './elo.ts';
import type { LineChange } from './rank-counts.ts';
import { LineEntity, OVERALL, RatingEntity } from './rating-entities.ts';
import { partingRatings } from './retire.ts';
import { NEW_STATS, tally } from './stats.ts';

/** A seat that a player had. The player's row is locked, which guards all of their figures. */
interface Entrant extends Standing {
  playerId: string;
  /** Undefined when the account was deleted during the match. */
  player: Player | undefined;
}

interface Settlement {
  game: string;
  rated: boolean;
  endedAt: number;
  entrants: readonly Entrant[];
  /** Of every seat, bots too. */
  standings: readonly Standing[];
}

export interface RatingMove {
  eloBefore: number;
  eloAfter: number;
  overallBefore: number;
  overallAfter: number;
}

const BY_PLAYER_AND_GAME = ['playerId', 'game'];

function rate({ rated, entrants }: Settlement, elos: number[]): number[] {
  if (!rated) return elos;
  const changes = eloChanges(entrants.map(({ place }, index) => ({ place, elo: at(elos, index) })));
  return elos.map((elo, index) => elo + at(changes, index));
}

async function moveLines(
  queries: Queries,
  { game, entrants, standings }: Settlement,
  moves: readonly RatingMove[],
): Promise<LineChange[]> {
  const lines = await queries.findBy(LineEntity, {
    playerId: In(entrants.map(({ playerId }) => playerId)),
    game: In([game, OVERALL]),
  });
  const changes: LineChange[] = [];
  for (const [index, entrant] of entrants.entries()) {
    const { playerId, player } = entrant;
    if (!player) continue;
    const { eloAfter, overallAfter } = at(moves, index);
    for (const [board, elo] of Object.entries({ [game]: eloAfter, [OVERALL]: overallAfter })) {
      const before = lines.find((line) => line.playerId === playerId && line.game === board);
      const after = tally(before ?? NEW_STATS, entrant, standings, elo);
      await queries.upsert(LineEntity, { playerId, game: board, ...after }, BY_PLAYER_AND_GAME);
      changes.push({ playerId, game: board, before, after });
    }
  }
  return changes;
}

/**
 * Adds a match to its players' figures, and gives each entrant's ratings before and after.
 * The caller is to `recount` the lines.
 *
 * Every match counts on a profile, practice too. Only a rated one moves a rating or anything on a
 * leaderboard, so neither wins nor scores can be farmed there against bots or on easy settings.
 */
export async function settle(
  queries: Queries,
  settlement: Settlement,
): Promise<{ moves: RatingMove[]; lines: LineChange[] }> {
  const { game, entrants, standings } = settlement;
  const ids = entrants.map(({ playerId }) => playerId);
  const stored = await queries.findBy(RatingEntity, { playerId: In(ids), game });
  const ratings = ids.map((id) => stored.find(({ playerId }) => playerId === id) ?? NEW_STATS);
  const before: { inGame: number; overall: number }[] = [];
  for (const [index, { playerId, player }] of entrants.entries()) {
    before.push(
      player
        ? { inGame: at(ratings, index).elo, overall: player.elo }
        : await partingRatings(queries, playerId, game),
    );
  }
  const inGame = rate(
    settlement,
    before.map((elos) => elos.inGame),
  );
  const overall = rate(
    settlement,
    before.map((elos) => elos.overall),
  );

  const moves: RatingMove[] = [];
  for (const [index, entrant] of entrants.entries()) {
    const { player } = entrant;
    const rating = at(ratings, index);
    const eloAfter = at(inGame, index);
    const overallAfter = at(overall, index);
    const { inGame: eloBefore, overall: overallBefore } = at(before, index);
    moves.push({ eloBefore, eloAfter, overallBefore, overallAfter });
    if (!player) continue;
    await queries.upsert(
      RatingEntity,
      { playerId: player.id, game, ...tally(rating, entrant, standings, eloAfter) },
      BY_PLAYER_AND_GAME,
    );
    await queries.update(PlayerEntity, player.id, {
      ...tally(player, entrant, standings, overallAfter),
      lastActive: Math.max(player.lastActive, settlement.endedAt),
    });
  }
  return { moves, lines: settlement.rated ? await moveLines(queries, settlement, moves) : [] };
}
