import { describe, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { TOURNAMENT_FORMATS } from '#shared/protocol/tournaments';
import { Contest } from './contest.ts';

let games = 0;
function begin(contest, series) {
  const matchId = `game ${++games}`;
  contest.begin(series, matchId);
  return matchId;
}
const play = (contest, series, winner, scores = [0, 0]) =>
  contest.report(begin(contest, series), { matchId: null, winner, scores });
const create = (format, entrants, bestOf = 1) => Contest.create({ format, entrants, bestOf });
const standingsOf = (contest) => contest.bracket.standings([...contest.series.values()]);
const placesOf = (contest) => standingsOf(contest).map(({ place }) => place);
const openPairs = (contest) => contest.open.map(({ seeds }) => seeds.join('v'));

/** Plays to the end, giving each series to whoever `pick` names. */
async function playOut(contest, pick = ({ seeds }) => Math.min(...seeds)) {
  while (!contest.finished) await play(contest, contest.open[0], pick(contest.open[0]));
}

const COUNTS = [...Array.from({ length: 32 }, (_, index) => index + 2), 256];

describe.each(TOURNAMENT_FORMATS)('%s', (format) => {
  test.each(COUNTS)(
    'with %i entrants plays to one winner through draws, withdrawals and no-shows',
    async (entrants) => {
      const random = new SeededRandom(seedFrom(`${format} ${entrants}`));
      const terms = { format, entrants, bestOf: entrants === 256 ? 1 : random.choice([1, 3, 5]) };
      const contest = await Contest.create(terms);
      const withdrawn = new Set();
      while (!contest.finished) {
        const playing = contest.open.flatMap(({ seeds }) => seeds);
        // Nobody is in two matches at once, or waits opposite a bye or someone who has left.
        const sound = playing.every((seed) => Number.isInteger(seed) && !withdrawn.has(seed));
        if (!sound || new Set(playing).size < playing.length)
          throw new Error(`Open: ${openPairs(contest)}`);

        const series = random.choice(contest.open);
        const someone = random.choice(series.seeds);
        const lot = random.int(entrants === 256 ? 400 : 40);
        if (lot === 0) await contest.withdraw(withdrawn.add(someone) && someone);
        else if (lot < 4)
          await contest.noShow(begin(contest, series), random.choice([[], [someone]]));
        else await play(contest, series, lot < 14 ? null : someone, [random.int(9), random.int(9)]);
      }

      const places = placesOf(contest);
      expect(places.filter((place) => place === 1)).toHaveLength(1);
      expect(places.filter((place) => place === 2)).toHaveLength(1);
      expect(places).toEqual(places.map((own) => 1 + places.filter((other) => other < own).length));
      const decided = [...contest.series.values()].filter(({ decision }) => decision).length;
      expect(
        {
          single_elimination: [entrants - 1],
          double_elimination: [2 * entrants - 2, 2 * entrants - 1],
          round_robin: [(entrants * (entrants - 1)) / 2],
        }[format],
      ).toContain(decided);

      const stored = JSON.parse(JSON.stringify([...contest.series.values()]));
      const reloaded = await Contest.create(terms, withdrawn, stored);
      expect([reloaded.finished, placesOf(reloaded)]).toEqual([true, places]);
    },
  );

  test('when nobody ever comes, the finalists included, the top seed wins', async () => {
    const contest = await create(format, 6);
    while (!contest.finished) await contest.noShow(begin(contest, contest.open[0]), []);
    expect(placesOf(contest).slice(0, 2)).toEqual([1, 2]);
  });
});

describe('a knockout', () => {
  test('gives its byes to the top seeds', async () => {
    expect(openPairs(await create('single_elimination', 5)).sort()).toEqual(['1v2', '3v4']);
  });

  test('plays a drawn match again, and after three draws the higher seed goes on', async () => {
    const contest = await create('single_elimination', 2);
    for (let draws = 0; draws < 3; draws++) {
      expect(contest.finished).toBe(false);
      await play(contest, contest.open[0], null);
    }
    expect(placesOf(contest)).toEqual([1, 2]);
  });

  test.each([
    [3, [1, 1]],
    [3, [1, 0, 1]],
    [5, [0, 1, null, 0, 1, 1]],
  ])('at best of %i ends with the games won by %j', async (bestOf, winners) => {
    const contest = await create('single_elimination', 2, bestOf);
    for (const winner of winners) {
      expect(contest.finished).toBe(false);
      await play(contest, contest.open[0], winner);
    }
    expect(placesOf(contest)).toEqual([2, 1]);
  });

  test('places those who went out in one round together', async () => {
    const single = await create('single_elimination', 8);
    const double = await create('double_elimination', 8);
    await playOut(single);
    await playOut(double);
    expect([placesOf(single), placesOf(double)]).toEqual([
      [1, 2, 3, 3, 5, 5, 5, 5],
      [1, 2, 3, 4, 5, 5, 7, 7],
    ]);
  });

  test('of two lives plays its final twice when the unbeaten finalist loses it', async () => {
    const contest = await create('double_elimination', 2);
    for (const winner of [0, 1, 1]) {
      expect(contest.finished).toBe(false);
      await play(contest, contest.open[0], winner);
    }
    expect([contest.finished, placesOf(contest)]).toEqual([true, [2, 1]]);
  });

  test('counts a result that arrives twice once', async () => {
    const contest = await create('single_elimination', 2, 3);
    const matchId = begin(contest, contest.open[0]);
    for (let times = 0; times < 2; times++)
      await contest.report(matchId, { matchId, winner: 0, scores: [1, 0] });
    expect([contest.finished, contest.open[0].games.length]).toEqual([false, 1]);
  });

  test('after a correction plays anew only the matches that it changes', async () => {
    const contest = await create('single_elimination', 8);
    await playOut(contest);
    await contest.correct(contest.series.get(0), 7);
    expect(openPairs(contest)).toEqual(['7v3']);
    await playOut(contest);
    expect(placesOf(contest)).toEqual([5, 1, 3, 2, 5, 5, 5, 3]);
  });
});

describe('a round robin breaks ties', () => {
  /** `results` maps a winner and a loser to the winner's lead. */
  async function placesAfter(entrants, results) {
    const contest = await create('round_robin', entrants);
    while (!contest.finished) {
      const [series] = contest.open;
      const [a, b] = series.seeds;
      const lead = results[`${a}>${b}`] ?? -results[`${b}>${a}`];
      await play(contest, series, lead > 0 ? a : b, [lead, 0]);
    }
    return placesOf(contest);
  }

  test('by the match between those tied, whatever the scores', async () => {
    const results = { '1>0': 1, '0>2': 9, '0>3': 9, '1>2': 1, '3>1': 1, '2>3': 1 };
    expect(await placesAfter(4, results)).toEqual([2, 1, 3, 4]);
  });

  test('then by score difference', async () => {
    expect(await placesAfter(3, { '0>1': 1, '1>2': 2, '2>0': 9 })).toEqual([3, 2, 1]);
  });

  test('then by seed', async () => {
    expect(await placesAfter(3, { '0>1': 1, '1>2': 1, '2>0': 1 })).toEqual([1, 2, 3]);
  });
});
