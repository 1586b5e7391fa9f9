import { beforeAll, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import {
  AWKWARD_TEXTS,
  callRoute,
  finishedMatch,
  guests,
  seat,
} from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { Results } from '../results/results.ts';
import { ratingsSubject } from './subject.ts';

const manifests = [
  { id: 'snake', leaderboards: ['elo', 'highestScore'] },
  { id: 'pong', leaderboards: ['elo'] },
];
/** On both sides of each size of bucket. */
const SCORES = [0, 1, 255, 256, 257, 511, 65_535, 65_536, 65_537, 131_072, 9_000_000];

describeOnEachDatabase('the leaderboard', (context) => {
  let database, players, idler;
  const board = (query, player) =>
    callRoute(
      ratingsSubject.routes({ database, games: manifests.map((manifest) => ({ manifest })) }),
      '/api/leaderboard',
      { query, player },
    );

  beforeAll(async () => {
    database = await context.open();
    const names = Array.from({ length: 24 }, (_, index) => `Player ${index}`);
    [idler, ...players] = await guests(database, ...names);
    const results = new Results(database);
    const random = new SeededRandom(seedFrom('leaderboard'));
    for (const [index, player] of players.entries()) {
      const rival = random.choice(players.filter((other) => other !== player));
      const score = SCORES[index % SCORES.length];
      await results.store(finishedMatch([seat(player, 1, score), seat(rival, 1 + random.int(2))]));
    }
    await results.store(finishedMatch([seat(idler, 1, 99_000_000), seat('bot', 2)]));
  });

  test.each([
    [{}, 'elo'],
    [{ game: 'snake' }, 'elo'],
    [{ game: 'snake', by: 'highestScore' }, 'highestScore'],
  ])('every page and own rank of %j agree with a plain count', async (query, measure) => {
    const { players: all, total } = await board({ ...query, limit: 100 });
    expect([all.length, total]).toEqual([players.length, players.length]);
    const values = all.map((line) => line[measure]);
    expect(new Set(values).size).toBeLessThan(values.length);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(all.map(({ rank }) => rank)).toEqual(values.map((value) => 1 + values.indexOf(value)));
    for (const [offset, player] of players.entries()) {
      expect(await board({ ...query, offset, limit: 3 }, player)).toEqual({
        players: all.slice(offset, offset + 3),
        total,
        me: all.find(({ username }) => username === player.username),
      });
    }
  });

  test('a player with no rated match is not on it', async () => {
    expect((await board({ game: 'snake', by: 'highestScore' }, idler)).me).toBeNull();
  });

  test('an unplayed game, and a page past the end, are empty', async () => {
    expect(await board({ game: 'pong' }, players[0])).toEqual({ players: [], total: 0, me: null });
    expect((await board({ offset: Number.MAX_SAFE_INTEGER })).players).toEqual([]);
  });

  test('a board that is not kept, or an awkward parameter, is refused', async () => {
    const awkward = AWKWARD_TEXTS.filter(Boolean).flatMap((text) =>
      ['game', 'by', 'limit', 'offset'].map((name) => ({ [name]: text })),
    );
    for (const query of [
      { by: 'highestScore' },
      { game: 'pong', by: 'highestScore' },
      { game: '*' },
      ...awkward,
    ]) {
      await expect(board(query)).rejects.toMatchObject({ name: 'Refused' });
    }
  });
});
