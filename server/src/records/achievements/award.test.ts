import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { NEW_STATS } from '#server/people/players/player-entity';
import { finishedMatch, guests, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { readOwnProfile } from '../profiles/subject.ts';
import { RatingEntity } from '../ratings/rating-entities.ts';
import { Results } from '../results/results.ts';

const DAY_MS = 86_400_000;
const HARD_BOT = { ...seat('bot', 2), bot: 'hard' };

describeOnEachDatabase('achievements', (context) => {
  let database, ada, ben;
  let names = 0;
  let time = 0;
  const newcomer = async () => (await guests(database, `P${names++}`))[0];
  beforeAll(async () => {
    database = await context.open();
  });
  beforeEach(async () => {
    [ada, ben] = [await newcomer(), await newcomer()];
  });

  /** What the match earns its first seat. */
  async function play(seats, { forfeit, timeLimit = 60, ...changes } = {}) {
    const match = finishedMatch(seats, { endedAt: new Date(++time).toISOString(), ...changes });
    match.record.config.timeLimit = timeLimit;
    if (forfeit !== undefined)
      match.record.commands = [{ tick: 0, type: 'forfeit', seat: forfeit }];
    return (await new Results(database).store(match)).players[0].achievements;
  }
  const win = (changes) => play([seat(ada, 1), seat(ben, 2)], changes);
  const lose = (changes) => play([seat(ada, 2), seat(ben, 1)], changes);
  const draw = () => play([seat(ada, 1), seat(ben, 1)]);
  const rate = ({ id }, elo) =>
    database.transaction((queries) =>
      queries.upsert(RatingEntity, { ...NEW_STATS, playerId: id, game: 'snake', elo }, [
        'playerId',
        'game',
      ]),
    );
  /** The numbers, from 1, of the steps that earn an achievement. */
  async function earning(id, steps) {
    const numbers = [];
    for (const [index, step] of steps.entries())
      if ((await step()).includes(id)) numbers.push(index + 1);
    return numbers;
  }

  test('each is earned once, and shows on the profile', async () => {
    expect(await lose({ forfeit: 0 })).toEqual([]);
    expect(await win({ rated: false })).toEqual(['first-match']);
    expect(await draw()).toEqual([]);
    expect((await Promise.all([win(), win()])).flat()).toEqual(['first-win']);
    const { achievements } = await database.read((queries) => readOwnProfile(queries, ada.id));
    expect(achievements.map(({ id }) => id)).toEqual(['first-match', 'first-win']);
  });

  test('bots count when they are hard and have the time to play', async () => {
    expect(await play([seat(ada, 1), seat('bot', 2)])).toEqual(['first-match']);
    expect(await play([seat(ada, 1), HARD_BOT], { timeLimit: 59 })).toEqual([]);
    expect(await play([seat(ada, 2), { ...HARD_BOT, place: 1 }])).toEqual([]);
    expect(await play([seat(ada, 1), HARD_BOT, HARD_BOT])).toEqual(['bot-tamer']);
    expect(await play([seat(ada, 1), HARD_BOT, HARD_BOT, HARD_BOT])).toEqual(['outnumbered']);
  });

  test('a photo finish is by one point, rated and played out', async () => {
    const by = (lead, changes) => () => play([seat(ada, 1, 5 + lead), seat(ben, 2, 5)], changes);
    const steps = [by(2), by(0), by(1, { rated: false }), by(1, { forfeit: 1 }), by(1)];
    expect(await earning('photo-finish', steps)).toEqual([5]);
  });

  test('bouncing back takes three losses running', async () => {
    const steps = [lose, lose, win, lose, draw, lose, win, lose, lose, lose, win];
    expect(await earning('bounce-back', steps)).toEqual([11]);
  });

  test('a streak is of quick matches, and a draw ends it', async () => {
    const friendly = () => win({ source: 'room' });
    const steps = [win, win, win, win, draw, win, win, friendly, win, win, win];
    expect(await earning('on-fire', steps)).toEqual([11]);
  });

  test('a giant leads by 100 and does not resign; a star reaches 1200', async () => {
    const winAt = (own, other, changes) => async () => {
      await rate(ada, own);
      await rate(ben, other);
      return win(changes);
    };
    const giants = [winAt(1000, 1099), winAt(1000, 1100, { forfeit: 1 }), winAt(1000, 1100)];
    expect(await earning('giant-slayer', giants)).toEqual([3]);
    expect(await earning('rising-star', [winAt(1183, 1183), winAt(1184, 1184)])).toEqual([2]);
  });

  test('an all-rounder wins quick matches in two games', async () => {
    const steps = [
      () => win({ game: 'pong', source: 'room' }),
      win,
      win,
      () => win({ game: 'pong' }),
    ];
    expect(await earning('all-rounder', steps)).toEqual([4]);
  });

  test('a mingler meets ten players, and a regular comes on seven days', async () => {
    const meet = async () => play([seat(ada, 2), seat(await newcomer(), 1)]);
    expect(await earning('mingler', [lose, lose, ...Array(9).fill(meet)])).toEqual([11]);
    const nextDay = () => {
      time += DAY_MS;
      return lose();
    };
    expect(await earning('regular', [lose, ...Array(6).fill(nextDay)])).toEqual([7]);
  });
});
