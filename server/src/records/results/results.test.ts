import { beforeEach, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { SUBJECTS } from '#server/main';
import { deletePlayer } from '#server/people/players/player-data';
import {
  AWKWARD_TEXTS,
  callRoute,
  finishedMatch,
  guests,
  seat,
} from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { MatchPlayerEntity } from '../matches/subject.ts';
import { readOwnProfile } from '../profiles/subject.ts';
import { readLeaderboard } from '../ratings/leaderboard.ts';
import { OVERALL } from '../ratings/rating-entities.ts';
import { Ratings } from '../ratings/ratings.ts';
import { replaysSubject } from '../replays/subject.ts';
import { Results } from './results.ts';
import { resultsSubject } from './subject.ts';

describeOnEachDatabase('results', (context) => {
  let options, database, results, ada, ben, cat;
  beforeEach(async () => {
    options = await context.fresh();
    database = await context.open(options);
    results = new Results(database);
    [ada, ben, cat] = await guests(database, 'Ada', 'Ben', 'Cat');
  });
  const profile = ({ id }) => database.read((queries) => readOwnProfile(queries, id));
  const board = (game) =>
    database.read((q) => readLeaderboard(q, { game, measure: 'elo' }, { limit: 100, offset: 0 }));
  const get = (path, param) =>
    callRoute(
      [
        ...resultsSubject.routes({ database }),
        ...replaysSubject.routes({ database, settings: { DATA_DIR: '' } }),
      ],
      `/api/matches/${path}`,
      { param },
    );

  test('two newcomers end on 1016 and 984, and still do after a restart', async () => {
    const match = finishedMatch([seat(ada, 1, 12), seat(ben, 2, 5)]);
    const result = await results.store(match);
    expect(result).toMatchObject({ id: match.id, rated: true, endedAt: match.endedAt });
    expect(result.players).toMatchObject([
      { username: 'Ada', bot: null, place: 1, score: 12, eloBefore: 1000, eloAfter: 1016 },
      { username: 'Ben', bot: null, place: 2, score: 5, eloBefore: 1000, eloAfter: 984 },
    ]);
    await database.close();
    database = await context.open(options);
    const stats = { elo: 1016, wins: 1, losses: 0, draws: 0, gamesPlayed: 1, highestScore: 12 };
    expect(await profile(ada)).toMatchObject({ ...stats, games: { snake: stats } });
    expect((await new Ratings(database).elosOf(ben.id, 'snake'))[0]).toBe(984);
    expect((await new Ratings(database).elosOf(ben.id, 'pong'))[0]).toBe(1000);
    expect(await get(':id', match.id.toUpperCase())).toEqual(result);
  });

  test("the overall rating moves by the overall ratings, a game's by its own", async () => {
    await results.store(finishedMatch([seat(ada, 1), seat(ben, 2)]));
    await results.store(finishedMatch([seat(ada, 1), seat(ben, 2)], { game: 'pong' }));
    expect(await profile(ada)).toMatchObject({
      elo: 1031,
      games: { snake: { elo: 1016 }, pong: { elo: 1016 } },
    });
  });

  test('a shared first place is a draw, and the rest lose', async () => {
    await results.store(finishedMatch([seat(ada, 1), seat(ben, 1), seat(cat, 3)]));
    expect(await profile(ben)).toMatchObject({ elo: 1008, wins: 0, draws: 1, losses: 0 });
    expect(await profile(cat)).toMatchObject({ elo: 984, wins: 0, draws: 0, losses: 1 });
  });

  test('unrated matches count on the profile and never on the leaderboard', async () => {
    await results.store(finishedMatch([seat(ada, 1, 3), seat(ben, 2)]));
    for (const match of [
      finishedMatch([seat(ada, 1, 50), seat(ben, 2)], { rated: false }),
      finishedMatch([seat(ada, 1, 60), seat('bot', 2)]),
      finishedMatch([seat(ada, 1, 70)]),
      finishedMatch([seat('bot', 1), seat('bot', 2)]),
    ]) {
      const { rated, players } = await results.store(match);
      expect([rated, players[0].eloBefore, players[0].eloAfter]).toEqual([false, null, null]);
    }
    expect(await profile(ada)).toMatchObject({
      elo: 1016,
      wins: 3,
      gamesPlayed: 4,
      highestScore: 70,
    });
    expect((await board('snake')).players[0]).toMatchObject({
      elo: 1016,
      wins: 1,
      gamesPlayed: 1,
      highestScore: 3,
    });
  });

  test('a result counts once, however often it is submitted', async () => {
    const match = finishedMatch([seat(ada, 1), seat(ben, 2)]);
    const together = await Promise.all([1, 2, 3, 4].map(() => results.store(match)));
    const later = await results.store(match);
    expect(together).toEqual([later, later, later, later]);
    expect(await profile(ada)).toMatchObject({ elo: 1016, gamesPlayed: 1 });
  });

  test('a result that fails at its last write leaves nothing behind', async () => {
    const match = finishedMatch([seat(ada, 1), { ...seat(ben, 2), score: null }]);
    await expect(results.store(match)).rejects.toThrow(/null/i);
    expect(await profile(ada)).toMatchObject({ elo: 1000, gamesPlayed: 0 });
    expect((await board(OVERALL)).total).toBe(0);
    await expect(get(':id', match.id)).rejects.toMatchObject({ status: 404 });
  });

  test.each([6, 60])(
    'fifty results at once among %i players, from two servers, lose no update',
    async (count) => {
      const players = await guests(database, ...Array.from({ length: count }, (_, n) => `P${n}`));
      const servers = [results, new Results(await context.open(options))];
      const random = new SeededRandom(seedFrom(count));
      const matches = Array.from({ length: 50 }, () => {
        const seated = random.shuffle(players).slice(0, 2 + random.int(3));
        const seats = seated.map((player, index) => seat(player, index + 1, random.int(600)));
        return finishedMatch(seats, { game: random.choice(['snake', 'pong']) });
      });
      const stored = await Promise.all(matches.map((match, n) => servers[n % 2].store(match)));

      const seats = await database.read((queries) => queries.find(MatchPlayerEntity));
      const sum = (list) => list.reduce((total, value) => total + value, 0);
      for (const player of players) {
        const own = seats.filter(({ playerId }) => playerId === player.id);
        const inSnake = stored
          .filter(({ game }) => game === 'snake')
          .flatMap((result) =>
            result.players.filter(({ username }) => username === player.username),
          );
        expect(await profile(player)).toMatchObject({
          elo: 1000 + sum(own.map((one) => one.overallAfter - one.overallBefore)),
          gamesPlayed: matches.filter((m) => m.seats.some((s) => s.playerId === player.id)).length,
          wins: matches.filter((match) => match.seats[0].playerId === player.id).length,
        });
        expect((await new Ratings(database).elosOf(player.id, 'snake'))[0]).toBe(
          1000 + sum(inSnake.map((one) => one.eloAfter - one.eloBefore)),
        );
      }
      for (const game of [OVERALL, 'snake', 'pong']) {
        const { players: lines, total } = await board(game);
        expect(lines).toHaveLength(total);
        expect(sum(lines.map(({ elo }) => elo))).toBe(1000 * total);
      }
    },
  );

  test('deletions that race with results keep every board right', async () => {
    const players = await guests(database, ...Array.from({ length: 10 }, (_, n) => `P${n}`));
    const other = await context.open(options);
    const play = (player) => results.store(finishedMatch([seat(ada, 1), seat(player, 2)]));
    await Promise.all(players.map(play));
    await Promise.all(
      players.flatMap((player) => [
        play(player),
        other.transaction((queries) => deletePlayer(SUBJECTS, queries, player.id)),
      ]),
    );
    const seats = await database.read((queries) => queries.find(MatchPlayerEntity));
    expect(new Set(seats.map(({ username }) => username))).toEqual(new Set(['Ada', '?']));
    for (const game of [OVERALL, 'snake']) {
      expect(await board(game)).toMatchObject({ total: 1, players: [{ rank: 1, wins: 20 }] });
    }
  });

  test('a match that outlasts a deleted player is rated by the rating that they had', async () => {
    await results.store(finishedMatch([seat(ada, 1), seat(ben, 2)]));
    await database.transaction((queries) => deletePlayer(SUBJECTS, queries, ada.id));
    const { players } = await results.store(finishedMatch([seat(ada, 2), seat(ben, 1)]));
    expect(players).toMatchObject([
      { username: '?', deleted: true, eloBefore: 1016, eloAfter: 999, achievements: [] },
      { username: 'Ben', deleted: false, eloBefore: 984, eloAfter: 1001 },
    ]);
    expect(await board(OVERALL)).toMatchObject({ total: 1, players: [{ rank: 1, elo: 1001 }] });
  });

  test('an id that names no match is not found', async () => {
    for (const text of AWKWARD_TEXTS) {
      await expect(get(':id', text)).rejects.toMatchObject({ status: 404 });
      await expect(get(':id/replay', text)).rejects.toMatchObject({ status: 404 });
    }
  });
});
