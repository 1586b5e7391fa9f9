import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { Standing } from '#shared/kit/rules';
import type { Queries } from '../database/connection.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import type { Player } from '../players/player-entity.ts';
import { eloChanges } from './elo.ts';
import { recount } from './rank-counts.ts';
import type { LineChange } from './rank-counts.ts';
import { LineEntity, OVERALL, RatingEntity } from './rating-entities.ts';
import { NEW_STATS, tally } from './stats.ts';

/** A seat that a player had. The player's row is locked, which guards all of their figures. */
export interface Entrant extends Standing {
  player: Player;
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
): Promise<void> {
  const lines = await queries.findBy(LineEntity, {
    playerId: In(entrants.map(({ player }) => player.id)),
    game: In([game, OVERALL]),
  });
  const changes: LineChange[] = [];
  for (const [index, entrant] of entrants.entries()) {
    const playerId = entrant.player.id;
    const { eloAfter, overallAfter } = at(moves, index);
    for (const [board, elo] of Object.entries({ [game]: eloAfter, [OVERALL]: overallAfter })) {
      const before = lines.find((line) => line.playerId === playerId && line.game === board);
      const after = tally(before ?? NEW_STATS, entrant, standings, elo);
      await queries.upsert(LineEntity, { playerId, game: board, ...after }, BY_PLAYER_AND_GAME);
      changes.push({ game: board, before, after });
    }
  }
  await recount(queries, changes);
}

/**
 * Adds a match to its players' figures, and gives each entrant's ratings before and after.
 *
 * Every match counts on a profile, practice too. Only a rated one moves a rating or anything on a
 * leaderboard, so neither wins nor scores can be farmed there against bots or on easy settings.
 */
export async function settle(queries: Queries, settlement: Settlement): Promise<RatingMove[]> {
  const { game, entrants, standings } = settlement;
  const ids = entrants.map(({ player }) => player.id);
  const stored = await queries.findBy(RatingEntity, { playerId: In(ids), game });
  const ratings = ids.map((id) => stored.find(({ playerId }) => playerId === id) ?? NEW_STATS);
  const inGame = rate(
    settlement,
    ratings.map(({ elo }) => elo),
  );
  const overall = rate(
    settlement,
    entrants.map(({ player }) => player.elo),
  );

  const moves: RatingMove[] = [];
  for (const [index, entrant] of entrants.entries()) {
    const { player } = entrant;
    const rating = at(ratings, index);
    const eloAfter = at(inGame, index);
    const overallAfter = at(overall, index);
    await queries.upsert(
      RatingEntity,
      { playerId: player.id, game, ...tally(rating, entrant, standings, eloAfter) },
      BY_PLAYER_AND_GAME,
    );
    await queries.update(PlayerEntity, player.id, {
      ...tally(player, entrant, standings, overallAfter),
      lastActive: Math.max(player.lastActive, settlement.endedAt),
    });
    moves.push({ eloBefore: rating.elo, eloAfter, overallBefore: player.elo, overallAfter });
  }
  if (settlement.rated) await moveLines(queries, settlement, moves);
  return moves;
}
