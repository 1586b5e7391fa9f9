import { beforeAll, expect, test } from '@jest/globals';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { MatchPlayerEntity } from '../matches/subject.ts';
import { Results } from '../results/results.ts';
import { Ratings } from './ratings.ts';

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

describeOnEachDatabase('the daily limit', (context) => {
  let database;
  beforeAll(async () => {
    database = await context.open();
  });

  let cases = 0;
  test.each([
    ['99 points are under it', [{ gain: 60 }, { gain: 39 }], false],
    ['100 points reach it', [{ gain: 60 }, { gain: 40 }], true],
    ['gains in all games add up', [{ gain: 60 }, { gain: 40, game: 'pong' }], true],
    ['quick match is free', [{ gain: 200, source: 'quick' }], false],
    ['a gain counts for a day', [{ gain: 100, endedAt: hoursAgo(23.9) }], true],
    ['and no longer', [{ gain: 100, endedAt: hoursAgo(24.1) }], false],
    ['a loss offsets a gain', [{ gain: 110 }, { gain: -11 }], false],
    ['but not in another game', [{ gain: 100 }, { gain: -50, game: 'pong' }], true],
  ])('%s', async (_name, matches, reached) => {
    const [player, rival] = await guests(database, `Player ${++cases}`, `Rival ${cases}`);
    for (const { gain, ...changes } of matches) {
      const match = finishedMatch([seat(player, 1), seat(rival, 2)], {
        source: 'room',
        ...changes,
      });
      await new Results(database).store(match);
      await database.transaction((queries) =>
        queries.update(
          MatchPlayerEntity,
          { matchId: match.id, seat: 0 },
          { eloBefore: 1000, eloAfter: 1000 + gain },
        ),
      );
    }
    expect(await new Ratings(database).reachedDailyLimit(player.id)).toBe(reached);
    expect(await new Ratings(database).reachedDailyLimit(rival.id)).toBe(false);
  });
});
