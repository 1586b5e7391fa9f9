import { describe, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { standingsOf } from '../tournament-view.ts';
import { Tournament } from '../tournament.ts';

const everyone = ({ entrants }) => new Map(entrants.map(({ playerId }) => [playerId, true]));
const bySeed = (tournament) => standingsOf(tournament).sort((one, other) => one.seed - other.seed);
const openSeeds = ({ open }) => open.map(({ seeds }) => seeds.join('v'));

function enter(tournament) {
  tournament.add(1, { playerId: `player ${tournament.entrants.length}` });
}

/** Lets time pass, and begins what is drawn. */
function pass(tournament, ms = 0, here = everyone(tournament)) {
  tournament.clock.playedMs += ms;
  tournament.followPresence(here);
  tournament.settle(here);
  for (const series of tournament.open) tournament.put({ ...series, playing: 'a match' });
}

function create(format, entrants, terms) {
  const row = { format, bestOf: 1, status: 'open', terms: JSON.stringify(terms) };
  const tournament = new Tournament(row, [], []);
  for (let count = 0; count < entrants; count++) enter(tournament);
  tournament.start(() => 1000);
  pass(tournament);
  return tournament;
}

function play(tournament, series, placeOf, how = {}) {
  const outcome = series.seeds.map((seed) => ({ place: placeOf(seed), score: 0 }));
  tournament.count(series, { outcome, lastedMs: 60_000, ...how }, null);
}

function win(tournament, winner, how) {
  const series = tournament.open.find(({ seeds }) => seeds.includes(winner));
  play(tournament, series, (seed) => (seed === winner ? 1 : 2), how);
}

describe.each(['arena', 'swiss'])('%s', (format) => {
  test.each(Array.from({ length: 40 }, (_, seed) => seed))(
    'seats nobody twice, adds its points up and ends, whatever happens (seed %i)',
    (seed) => {
      const random = new SeededRandom(seedFrom(`${format} ${seed}`));
      const max = format === 'arena' ? 2 + random.int(3) : 2;
      const usual = 2 + random.int(max - 1);
      const terms =
        format === 'arena'
          ? { minutes: 3, seats: { usual, min: 2, max } }
          : { rounds: 1 + random.int(8) };
      const tournament = create(format, 2 + random.int(40), terms);
      const here = everyone(tournament);
      const [points, streaks] = [[], []];
      const score = (who, base, won, builds) => {
        points[who] = (points[who] ?? 0) + base * (format === 'arena' && streaks[who] >= 2 ? 2 : 1);
        streaks[who] = won ? (streaks[who] ?? 0) + Number(builds) : 0;
      };

      for (let steps = 0; !tournament.isOver; steps++) {
        const { open, entrants } = tournament;
        const seated = open.flatMap(({ seeds }) => seeds);
        if (steps > 2000) throw new Error('It does not end.');
        if (
          new Set(seated).size < seated.length ||
          open.some(({ seeds }) => seeds.length < 2 || seeds.length > max)
        )
          throw new Error(`Open: ${openSeeds(tournament)}`);
        const [series, someone, lot] = [
          open.length > 0 && random.choice(open),
          random.choice(entrants),
          random.int(30),
        ];
        const winner = series && random.choice(series.seeds);
        if (lot === 0 && tournament.takesEntry) {
          enter(tournament);
          here.set(entrants.at(-1).playerId, true);
        } else if (lot === 1) tournament.remove(someone);
        else if (lot < 4) here.set(someone.playerId, !here.get(someone.playerId));
        else if (series && lot < 6)
          tournament.countNoShow(series, series.seeds.slice(random.int(3) + 1));
        else if (series)
          play(tournament, series, (one) => (lot < 10 || one === winner ? 1 : 2), {
            forfeited: lot === 10,
            lastedMs: 4000,
          });
        pass(tournament, random.int(2000), here);
      }

      for (const { seeds, decision, matches } of tournament.results) {
        for (const who of seeds) {
          const rivals = seeds.length - 1;
          if (decision.missed && !decision.missed.includes(who)) continue;
          if (decision.missed || decision.unattended) score(who, 0, false);
          else if (decision.winner === who)
            score(who, 2 * (usual - 1), true, matches.length > 0 && !matches[0].thrown);
          else
            score(
              who,
              Math.round(((usual - 1) * (decision.winner === null ? rivals : rivals - 1)) / rivals),
              false,
            );
        }
      }
      const standings = bySeed(tournament);
      expect(tournament.row.status).toBe('finished');
      expect(standings.map((one) => one.points)).toEqual(
        standings.map((_, who) => points[who] ?? 0),
      );
      const ranked = standingsOf(tournament)
        .filter(({ absent }) => !absent)
        .map((one) => one.points);
      expect(ranked).toEqual(ranked.toSorted((one, other) => other - one));
    },
  );
});

describe('a Swiss', () => {
  function playRound(tournament, random) {
    for (const { seeds } of tournament.open)
      win(tournament, random?.choice(seeds) ?? Math.min(...seeds));
    pass(tournament);
  }

  test.each([
    [4, 3],
    [5, 5],
    [9, 5],
    [28, 9],
    [35, 15],
    [255, 9],
  ])('of %i has no rematch and no second bye in %i rounds', (entrants, rounds) => {
    const [tournament, random] = [
      create('swiss', entrants, { rounds }),
      new SeededRandom(seedFrom(entrants)),
    ];
    while (!tournament.isOver) playRound(tournament, random);
    const met = tournament.results.map(({ seeds }) => seeds.toSorted().join());
    expect([met.length, new Set(met).size]).toEqual(
      Array(2).fill(rounds * Math.ceil(entrants / 2)),
    );
  });

  test('pairs equal scores, and breaks ties by Buchholz', () => {
    const tournament = create('swiss', 16, { rounds: 4 });
    while (!tournament.isOver) {
      const standings = bySeed(tournament);
      const gaps = tournament.open.map(
        ({ seeds: [one, other] }) => standings[one].points - standings[other].points,
      );
      expect(gaps).toEqual(Array(8).fill(0));
      playRound(tournament);
    }
    const standings = bySeed(tournament);
    const buchholz = (who) =>
      tournament.results
        .filter(({ seeds }) => seeds.includes(who))
        .reduce((sum, { seeds }) => sum + standings[seeds.find((one) => one !== who)].points, 0);
    expect(standings.map(({ tieBreak }) => tieBreak)).toEqual(
      standings.map((_, who) => buchholz(who)),
    );
    const merits = standingsOf(tournament).map(({ points, tieBreak }) => points * 100 + tieBreak);
    expect(merits).toEqual(merits.toSorted((one, other) => other - one));
  });

  test('gives the bye to the lowest who has had none', () => {
    const tournament = create('swiss', 7, { rounds: 3 });
    const byes = () => tournament.results.flatMap(({ seeds }) => (seeds.length === 1 ? seeds : []));
    expect(byes()).toEqual([6]);
    for (let round = 2; round <= 3; round++) {
      for (const { seeds } of tournament.open) win(tournament, Math.min(...seeds));
      const lowest = standingsOf(tournament).findLast(({ seed }) => !byes().includes(seed - 1));
      pass(tournament);
      expect(byes().at(-1)).toBe(lowest.seed - 1);
    }
  });

  test('takes late entrants for its first half', () => {
    const tournament = create('swiss', 8, { rounds: 4 });
    playRound(tournament);
    enter(tournament);
    playRound(tournament);
    expect(tournament.results.filter(({ seeds }) => seeds.includes(8))).toMatchObject([
      { round: 3 },
    ]);
    expect(() => enter(tournament)).toThrow('already started');
  });
});

describe('an arena', () => {
  const arena = (entrants, seats) => create('arena', entrants, { minutes: 10, seats });

  function pointsAfter(...matches) {
    const tournament = arena(2);
    for (const how of matches) {
      if (how === 'draw') play(tournament, tournament.open[0], () => 1);
      else win(tournament, how === 'loss' ? 1 : 0, { forfeited: how === 'thrown', lastedMs: 4000 });
      pass(tournament, 3000);
    }
    return bySeed(tournament)[0].points;
  }

  test.each([
    ['win win win win', 12],
    ['win win draw win', 8],
    ['win win loss win', 6],
    ['thrown thrown thrown win', 8],
    ['win thrown win win', 10],
  ])('scores %s as %i', (matches, points) => {
    expect(pointsAfter(...matches.split(' '))).toBe(points);
  });

  test('scores a match of four by place', () => {
    const tournament = arena(4, { usual: 4, min: 2, max: 4 });
    play(tournament, tournament.open[0], (seed) => [1, 2, 2, 4][seed]);
    expect(bySeed(tournament).map(({ points }) => points)).toEqual([6, 3, 3, 0]);
  });

  test('seats an odd one out as an extra where the game allows, and otherwise next', () => {
    expect(openSeeds(arena(5, { usual: 2, min: 2, max: 4 }))).toEqual(['0v1', '2v3v4']);
    const pairs = arena(3);
    win(pairs, 0);
    pass(pairs, 3000);
    expect(openSeeds(pairs)).toEqual(['0v2']);
  });

  test('waits for those who are about to be free, and then pairs winner with winner', () => {
    const tournament = arena(4);
    win(tournament, 0);
    pass(tournament, 2000);
    win(tournament, 3);
    pass(tournament, 2500);
    expect(openSeeds(tournament)).toEqual([]);
    pass(tournament, 500);
    expect(openSeeds(tournament)).toEqual(['0v3', '1v2']);
  });

  test('parts last opponents who stand next to each other', () => {
    const tournament = arena(6);
    for (const series of tournament.open) play(tournament, series, () => 1);
    pass(tournament, 3000);
    expect(tournament.open.map(({ seeds }) => seeds[0] >> 1 === seeds[1] >> 1)).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('draws no match in its last seconds', () => {
    const tournament = arena(2);
    win(tournament, 0);
    pass(tournament, 591_000);
    expect([openSeeds(tournament), tournament.row.status]).toEqual([[], 'running']);
    pass(tournament, 9000);
    expect(tournament.row.status).toBe('finished');
  });
});

describe('after a no-show', () => {
  function missFirst() {
    const tournament = create('round_robin', 6, {});
    const series = tournament.open.find(({ seeds }) => seeds.includes(0));
    tournament.countNoShow(series, series.seeds.filter(Boolean));
    const without = everyone(tournament).set('player 0', false);
    pass(tournament, 0, without);
    return { tournament, without };
  }

  test('their matches are put off, and forfeit at once when nothing else is left', () => {
    const { tournament, without } = missFirst();
    while (!tournament.isOver) {
      expect(tournament.open.flatMap(({ seeds }) => seeds)).not.toContain(0);
      win(tournament, tournament.open[0].seeds[0]);
      pass(tournament, 0, without);
    }
    expect(bySeed(tournament)[0]).toMatchObject({ noShows: 5, absent: true, place: 6 });
  });

  test('they play those matches once they are back, and nobody is in two', () => {
    const { tournament, without } = missFirst();
    for (let played = 0; !tournament.isOver; played++) {
      const [series, ...others] = tournament.open;
      win(tournament, series.seeds[0]);
      pass(tournament, 0, played < 6 ? without : undefined);
      const seated = tournament.open.flatMap(({ seeds }) => seeds);
      expect(seated).toEqual([...new Set(seated)]);
      expect(tournament.open).toEqual(expect.arrayContaining(others));
    }
    expect(tournament.results.filter(({ matches }) => matches.length > 0)).toHaveLength(14);
  });
});

test('a knockout that is finished early is led by those furthest on, and stays finished', () => {
  const tournament = create('single_elimination', 4, {});
  win(tournament, 3);
  tournament.setStatus('finished');
  expect(bySeed(tournament).map(({ place }) => place)).toEqual([4, 2, 2, 1]);
  tournament.correct(0, 'Bot 1');
  expect(tournament.row.status).toBe('finished');
});
