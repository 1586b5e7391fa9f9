import { beforeAll, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { readRatingHistory } from '../ratings/ratings.ts';
import { readHistory } from './read-result.ts';
import { Results } from './results.ts';

const GAMES = ['snake', 'pong'];
const sat = (match, player) => match.seats.some(({ playerId }) => playerId === player?.id);
const orderOf = ({ endedAt, id }) => endedAt + id;

/** SQLite's plan for the first query of some work. It needs no data to choose one. */
async function planOf(queries, work) {
  const { subscribers } = queries.dataSource;
  const seen = [];
  subscribers.push({ beforeQuery: (event) => void seen.push(event) });
  await work().finally(() => subscribers.pop());
  const steps = await queries.query(`EXPLAIN QUERY PLAN ${seen[0].query}`, seen[0].parameters);
  return steps.map(({ detail }) => detail).join('\n');
}

describeOnEachDatabase("a player's history", (context) => {
  const random = new SeededRandom(seedFrom('history'));
  const matches = [];
  let database, ada, others;

  beforeAll(async () => {
    database = await context.open();
    [ada, ...others] = await guests(database, 'Ada', 'Ben', 'Cat');
    for (let count = 0; count < 16; count++) {
      const absent = random.choice([ada, ...others, ...others]);
      const seats = [ada, ...others].filter((one) => one !== absent).map((one) => seat(one, 1));
      const match = finishedMatch(seats, {
        game: random.choice(GAMES),
        private: random.int(2) === 0,
        // Several end in the same millisecond.
        endedAt: new Date(Date.UTC(2026, 0, 1 + random.int(4))).toISOString(),
      });
      await new Results(database).store(match);
      matches.push(match);
    }
    matches.sort((one, other) => (orderOf(one) < orderOf(other) ? 1 : -1));
  });

  test('every page agrees with a plain filter, whoever asks', async () => {
    for (const caller of [undefined, ada, ...others]) {
      for (const game of [undefined, ...GAMES]) {
        const ids = matches
          .filter((match) => sat(match, ada) && (game ?? match.game) === match.game)
          .filter((match) => !match.private || sat(match, caller))
          .map(({ id }) => id);
        for (let offset = 0; offset <= ids.length; offset += 3) {
          const page = await database.read((queries) =>
            readHistory(
              queries,
              ada.id,
              { game, offset, limit: 3 },
              { id: caller?.id ?? '', classes: [] },
            ),
          );
          expect(page.matches.map(({ id }) => id)).toEqual(ids.slice(offset, offset + 3));
          expect(page.more).toBe(ids.length > offset + 3);
        }
      }
    }
  });

  if (context.kind === 'SQLite') {
    test("a page is chosen from indexes alone, with one look-up of the caller's seat", async () => {
      const plan = await database.read((queries) =>
        planOf(queries, () =>
          readHistory(queries, ada.id, { offset: 0, limit: 3 }, { id: others[0].id, classes: [] }),
        ),
      );
      expect(plan).toMatch(/SEARCH caller .*match_id=\?/);
      expect(plan).toContain('SEARCH seat USING COVERING INDEX match_players_by_player');
      expect(plan).not.toContain('SCAN');
    });

    test("one game's chart reads only that game's rated matches", async () => {
      const plan = await database.read((queries) =>
        planOf(queries, () => readRatingHistory(queries, { ...ada, ratedSince: 0 }, 'pong')),
      );
      expect(plan).toContain('(player_id=? AND rated=? AND game=? AND ended_at>?)');
    });
  }
});
