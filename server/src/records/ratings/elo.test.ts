import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { eloChanges } from './elo.ts';

const changes = (elos, places) =>
  eloChanges(elos.map((elo, seat) => ({ elo, place: places[seat] })));

test.each([
  ['two newcomers', [1000, 1000], [1, 2], [16, -16]],
  ['a win over a lower rating', [1200, 1000], [1, 2], [8, -8]],
  ['a loss to a higher rating', [1000, 1400], [2, 1], [-3, 3]],
  ['an upset', [1000, 1400], [1, 2], [29, -29]],
  ['a draw between equals', [1000, 1000], [1, 1], [0, 0]],
  ['a draw with a higher rating', [1000, 1200], [1, 1], [8, -8]],
  ['a foregone win', [3000, 100], [1, 2], [0, 0]],
  ['four newcomers', [1000, 1000, 1000, 1000], [1, 2, 3, 4], [16, 5, -5, -16]],
  ['a shared first place', [1000, 1000, 1000], [1, 1, 3], [8, 8, -16]],
  ['one winner over three who tie', [1000, 1000, 1000, 1000], [1, 2, 2, 2], [16, -5, -5, -6]],
])('%s', (_name, elos, places, expected) => {
  expect(changes(elos, places)).toEqual(expected);
});

test('changes are whole, sum to zero, and stay within a point of the exact value', () => {
  const contender = fc.record({
    elo: fc.integer({ min: -200, max: 3200 }),
    place: fc.integer({ min: 1, max: 8 }),
  });
  fc.assert(
    fc.property(fc.array(contender, { minLength: 2, maxLength: 8 }), (all) => {
      const result = eloChanges(all);
      expect(result.reduce((sum, change) => sum + change)).toBe(0);
      for (const [seat, one] of all.entries()) {
        let exact = 0;
        for (const other of all.toSpliced(seat, 1)) {
          const scored = one.place === other.place ? 0.5 : Number(one.place < other.place);
          const [own, theirs] = [10 ** (one.elo / 400), 10 ** (other.elo / 400)];
          exact += (32 / (all.length - 1)) * (scored - own / (own + theirs));
        }
        expect(Number.isInteger(result[seat])).toBe(true);
        expect(Math.abs(result[seat] - exact)).toBeLessThan(1);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
