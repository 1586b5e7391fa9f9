import { expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { SUBJECTS } from '#server/main';
import { deletePlayer } from '#server/people/players/player-data';
import { NEW_STATS, PlayerEntity } from '#server/people/players/player-entity';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { readLeaderboard } from './leaderboard.ts';
import { locate, recount } from './rank-counts.ts';
import { LineEntity } from './rating-entities.ts';
import { resetRating } from './ratings.ts';

const game = 'snake';
const BY_ELO = { game, measure: 'elo' };
const COLUMNS = { elo: 'elo', highestScore: 'highest_score' };
/** Few enough to tie, and on both sides of each size of bucket. */
const ELOS = [-257, -1, 0, 984, 984, 984, 1016, 1023, 1024];
const SCORES = [0, 0, 0, 255, 256, 65_535, 65_536, 2 ** 31 - 1];
const FIRST_BYTES = [0, 1, 15, 16, 127, 128, 254, 255];

const hex = (number, digits) => number.toString(16).padStart(digits, '0');
const idOf = (firstByte, n) => `${hex(firstByte, 2)}ffffff-ffff-4fff-bfff-${hex(n, 12)}`;

function addPlayers(queries, ids) {
  const blank = { bio: '', tokenVersion: 0, createdAt: 0, lastActive: 0, ratedSince: 0 };
  return queries.insert(
    PlayerEntity,
    ids.map((id) => ({ ...NEW_STATS, ...blank, id, username: id, caseKey: id, lookKey: id })),
  );
}

async function setLine(queries, playerId, figures) {
  const before = (await queries.findOneBy(LineEntity, { playerId, game })) ?? undefined;
  const after = { ...NEW_STATS, gamesPlayed: 1, ...figures };
  await queries.upsert(LineEntity, { playerId, game, ...after }, ['playerId', 'game']);
  await recount(queries, [{ playerId, game, before, after }]);
}

async function boardWith(context, ids, figuresOf) {
  const database = await context.open();
  await database.transaction(async (queries) => {
    await addPlayers(queries, ids);
    for (const [index, id] of ids.entries()) await setLine(queries, id, figuresOf(index));
  });
  return database;
}

const placing = ({ rank, username }) => ({ rank: Number(rank), username });

describeOnEachDatabase('reading a board', (context) => {
  test('after random results, resets and deletions, it agrees with RANK()', async () => {
    const random = new SeededRandom(seedFrom('boards'));
    const figures = () => ({ elo: random.choice(ELOS), highestScore: random.choice(SCORES) });
    const ids = Array.from({ length: 40 }, (_, n) => idOf(random.choice(FIRST_BYTES), n));
    const database = await boardWith(context, ids, figures);
    await database.transaction(async (queries) => {
      for (const id of ids.slice(0, 4)) await resetRating(queries, id, 1);
      for (const id of ids.slice(2, 24)) await setLine(queries, id, figures());
      for (const id of ids.slice(22, 26)) await deletePlayer(SUBJECTS, queries, id);
    });

    await database.read(async (queries) => {
      for (const [measure, column] of Object.entries(COLUMNS)) {
        const all = await queries.query(
          `SELECT player_id AS username, RANK() OVER (ORDER BY ${column} DESC) AS rank
           FROM leaderboard_lines ORDER BY ${column} DESC, player_id DESC`,
        );
        expect(all).toHaveLength(34);
        for (const [offset, id] of ids.entries()) {
          const limit = 1 + random.int(8);
          const board = await readLeaderboard(queries, { game, measure }, { offset, limit }, id);
          expect(board.players.map(placing)).toEqual(
            all.slice(offset, offset + limit).map(placing),
          );
          expect(board.me?.rank).toBe(all.map(placing).find((one) => one.username === id)?.rank);
          expect(board.total).toBe(all.length);
        }
      }
    });
  });

  test('a page deep in a tie skips only the lines whose ids begin alike', async () => {
    const ids = FIRST_BYTES.flatMap((firstByte) => [idOf(firstByte, 0), idOf(firstByte, 1)]);
    const database = await boardWith(context, ids, () => ({ elo: 984 }));
    for (const offset of ids.keys()) {
      const start = await database.read((queries) => locate(queries, BY_ELO, offset));
      expect(start).toMatchObject({ value: 984, above: 0, skip: offset % 2 });
    }
  });

  if (context.kind === 'PostgreSQL') {
    test('a leader who falls between two queries does not leave the page empty', async () => {
      const [leader, second] = [idOf(200, 0), idOf(100, 1)];
      const database = await boardWith(context, [leader, second], () => ({ elo: 1000 }));
      const rate = (elo) => database.transaction((queries) => setLine(queries, leader, { elo }));
      let queriesLeft = 0;
      await database.read(async (queries) => {
        queries.dataSource.subscribers.push({
          afterQuery: () => (--queriesLeft === 0 ? rate(990) : undefined),
        });
        for (const moment of [1, 2, 3, 4]) {
          await rate(1030);
          queriesLeft = moment;
          const board = await readLeaderboard(queries, BY_ELO, { offset: 0, limit: 10 });
          expect(board.players.map(placing)).toEqual([
            { rank: 1, username: second },
            { rank: 2, username: leader },
          ]);
        }
      });
    });
  }
});
