import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { standingsOf } from './tournament-view.ts';
import { Tournament } from './tournament.ts';

function create(format, entrants, bestOf = 1) {
  const tournament = new Tournament({ format, bestOf, status: 'open' }, [], []);
  tournament.add(entrants, { bot: 'easy' });
  tournament.start();
  return tournament;
}
function play(tournament, series, winner, scores = [0, 0]) {
  const placeOf = (seed) => (winner === null || winner === seed ? 1 : 2);
  const outcome = series.seeds.map((seed, side) => ({ place: placeOf(seed), score: scores[side] }));
  tournament.count(series, { outcome }, null);
}
const noShow = (tournament, series, came) =>
  tournament.put(tournament.walkover(series, came, 'noShow'));
function withdraw(tournament, seed) {
  tournament.remove(tournament.entrants[seed]);
  tournament.settle();
}
const isFinished = ({ open }) => open.length === 0;
const bySeed = (tournament) => standingsOf(tournament).sort((one, other) => one.seed - other.seed);
const placesOf = (tournament) => bySeed(tournament).map(({ place }) => place);
const openPairs = (tournament) => tournament.open.map(({ seeds }) => seeds.join('v'));

/** Plays to the end, giving each series to the higher seed. */
function playOut(tournament) {
  while (!isFinished(tournament))
    for (const series of tournament.open) play(tournament, series, Math.min(...series.seeds));
}

const COUNTS = [...Array.from({ length: 32 }, (_, index) => index + 2), 256];
/** Of the pairings and places that release 1.0.0 gave, on which stored series depend. */
const RELEASED = {
  single_elimination: 'ce22c6e2ad724623',
  double_elimination: '92c1f30f156e18c0',
  round_robin: '648f4619e9b5cd51',
};

describe.each(Object.keys(RELEASED))('%s', (format) => {
  test.each(COUNTS)(
    'with %i entrants plays to its end through draws, withdrawals and no-shows',
    (entrants) => {
      const random = new SeededRandom(seedFrom(`${format} ${entrants}`));
      const tournament = create(format, entrants, entrants === 256 ? 1 : random.choice([1, 3, 5]));
      const played = new Set();
      while (!isFinished(tournament)) {
        const { open } = tournament;
        const playing = open.flatMap(({ seeds }) => seeds);
        // Nobody is in two matches at once, or waits opposite a bye or someone who has left.
        const sound = playing.every((seed) => !tournament.entrants[seed].withdrawn);
        if (!sound || new Set(playing).size < playing.length)
          throw new Error(`Open: ${openPairs(tournament)}`);

        for (const series of entrants === 256 ? open : [random.choice(open)]) {
          const someone = random.choice(series.seeds);
          const lot = random.int(entrants === 256 ? 400 : 40);
          if (lot === 0) tournament.remove(tournament.entrants[someone]);
          else if (lot < 4) noShow(tournament, series, random.choice([[], [someone]]));
          else play(tournament, series, lot < 14 ? null : someone, [random.int(9), random.int(9)]);
          if (lot >= 4) for (const seed of series.seeds) played.add(seed);
        }
        tournament.settle();
      }

      const standings = bySeed(tournament);
      const places = placesOf(tournament);
      expect(tournament.row.status).toBe('finished');
      if (standings.some(({ absent }) => !absent)) {
        expect(places.filter((place) => place === 1)).toHaveLength(1);
        expect(places).toEqual(
          places.map((own) => 1 + places.filter((other) => other < own).length),
        );
      }
      const lowest = Math.max(...[...played].map((seed) => places[seed]));
      expect(standings.filter(({ absent, place }) => absent && place <= lowest)).toEqual([]);
      const decided = tournament.pairings.filter(({ series }) => series?.decision).length;
      expect(
        {
          single_elimination: [entrants - 1],
          double_elimination: [2 * entrants - 2, 2 * entrants - 1],
          round_robin: [(entrants * (entrants - 1)) / 2],
        }[format],
      ).toContain(decided);

      const stored = JSON.parse(JSON.stringify(tournament.results));
      expect(bySeed(new Tournament(tournament.row, tournament.entrants, stored))).toEqual(
        standings,
      );
    },
  );

  test('pairs and ranks as it always has', () => {
    const hash = createHash('sha256');
    for (const entrants of [2, 3, 4, 5, 8, 11, 16, 27, 32, 50, 64, 100, 128, 200, 256]) {
      const tournament = create(format, entrants);
      tournament.seriesOf = (slot, seeds) => {
        const winner = seeds[((slot * 7 + seeds[0]) % 3) % 2];
        return { slot, seeds, matches: [], decision: { winner, verdict: 'played' } };
      };
      const pairings = tournament.pairings.map(({ bracket, round, sides }) => [
        bracket,
        round,
        sides,
      ]);
      hash.update(JSON.stringify([pairings, placesOf(tournament)]));
    }
    expect(hash.digest('hex').slice(0, 16)).toBe(RELEASED[format]);
  });

  test('has no champion and no win when nobody ever comes', () => {
    const tournament = create(format, 6);
    while (!isFinished(tournament)) noShow(tournament, tournament.open[0], []);
    expect(bySeed(tournament)).toMatchObject(
      Array(6).fill({ place: 2, wins: 0, draws: 0, absent: true }),
    );
  });

  test('puts those who were removed below all who played', () => {
    const tournament = create(format, 4);
    withdraw(tournament, 3);
    withdraw(tournament, 0);
    playOut(tournament);
    expect(placesOf(tournament)).toEqual([3, 1, 2, 3]);
  });

  test('keeps a walkover when its winner withdraws later', () => {
    const tournament = create(format, 4);
    const [{ slot }] = tournament.open.filter(({ seeds }) => seeds.includes(0));
    withdraw(tournament, 0);
    withdraw(tournament, 3);
    expect(tournament.pairings[slot].series.decision).toMatchObject({ winner: 3 });
  });
});

test('in a round robin nobody scores for a match that neither attends', () => {
  const tournament = create('round_robin', 4);
  // The top seed never comes, and neither do their opponents to those matches.
  while (!isFinished(tournament)) {
    const [series] = tournament.open;
    if (series.seeds.includes(0)) noShow(tournament, series, []);
    else play(tournament, series, Math.min(...series.seeds));
  }
  expect(bySeed(tournament)).toMatchObject([
    { place: 4, wins: 0, draws: 0, losses: 3 },
    { place: 1, wins: 2, draws: 0, losses: 1 },
    { place: 2, wins: 1 },
    { place: 3, wins: 0 },
  ]);
});

describe('a knockout', () => {
  test('gives its byes to the top seeds', () => {
    expect(openPairs(create('single_elimination', 5)).sort()).toEqual(['1v2', '3v4']);
  });

  test('plays a drawn match again, and after three draws the higher seed goes on', () => {
    const tournament = create('single_elimination', 2);
    for (let draws = 0; draws < 3; draws++) {
      expect(isFinished(tournament)).toBe(false);
      play(tournament, tournament.open[0], null);
    }
    expect(placesOf(tournament)).toEqual([1, 2]);
  });

  test.each([
    [3, [1, 1]],
    [3, [1, 0, 1]],
    [5, [0, 1, null, 0, 1, 1]],
  ])('at best of %i ends with the matches won by %j', (bestOf, winners) => {
    const tournament = create('single_elimination', 2, bestOf);
    for (const winner of winners) {
      expect(isFinished(tournament)).toBe(false);
      play(tournament, tournament.open[0], winner);
    }
    expect(placesOf(tournament)).toEqual([2, 1]);
  });

  test('places those who went out in one round together', () => {
    const single = create('single_elimination', 8);
    const double = create('double_elimination', 8);
    playOut(single);
    playOut(double);
    expect([placesOf(single), placesOf(double)]).toEqual([
      [1, 2, 3, 3, 5, 5, 5, 5],
      [1, 2, 3, 4, 5, 5, 7, 7],
    ]);
  });

  test('of two lives plays its final twice when the unbeaten finalist loses it', () => {
    const tournament = create('double_elimination', 2);
    for (const winner of [0, 1, 1]) {
      expect(isFinished(tournament)).toBe(false);
      play(tournament, tournament.open[0], winner);
    }
    expect([isFinished(tournament), placesOf(tournament)]).toEqual([true, [2, 1]]);
  });

  test('after a correction plays anew only the matches that it changes', () => {
    const tournament = create('single_elimination', 8);
    playOut(tournament);
    tournament.correct(0, 'Bot 8');
    expect(openPairs(tournament)).toEqual(['7v3']);
    playOut(tournament);
    expect(placesOf(tournament)).toEqual([5, 1, 3, 2, 5, 5, 5, 3]);
    tournament.correct(0, 'Bot 1');
    expect(openPairs(tournament)).toEqual(['0v3']);
  });
});

describe('a round robin breaks ties', () => {
  /** `results` maps a winner and a loser to the winner's lead. */
  function placesAfter(entrants, results) {
    const tournament = create('round_robin', entrants);
    while (!isFinished(tournament)) {
      const [series] = tournament.open;
      const [a, b] = series.seeds;
      const lead = results[`${a}>${b}`] ?? -results[`${b}>${a}`];
      play(tournament, series, lead > 0 ? a : b, [lead, 0]);
    }
    return placesOf(tournament);
  }

  test('by the match between those tied, whatever the scores', () => {
    const results = { '1>0': 1, '0>2': 9, '0>3': 9, '1>2': 1, '3>1': 1, '2>3': 1 };
    expect(placesAfter(4, results)).toEqual([2, 1, 3, 4]);
  });

  test('then by score difference', () => {
    expect(placesAfter(3, { '0>1': 1, '1>2': 2, '2>0': 9 })).toEqual([3, 2, 1]);
  });

  test('then by seed', () => {
    expect(placesAfter(3, { '0>1': 1, '1>2': 1, '2>0': 1 })).toEqual([1, 2, 3]);
  });
});
