import { at } from '#shared/kit/at';
import { Bracket, knockoutStandings } from './bracket.ts';
import type { Format } from './format.ts';

/** A smaller bracket would have no losers' side. */
const MIN_SIZE = 4;
/**
 * By bracket size, for the winners' rounds from the second: a loser drops in at their index XOR this,
 * which puts rematches off. Stored series depend on these, so they never change.
 */
const DROP_MASKS: Partial<Record<number, number[]>> = {
  8: [1],
  16: [1, 1],
  32: [7, 2],
  64: [15, 4, 3],
  128: [31, 8, 1, 1, 1],
};

export const doubleElimination: Format = {
  knockout: true,
  pairings(field) {
    const bracket = new Bracket(field);
    const { winner, losers } = bracket.addWinnersBracket(MIN_SIZE);
    let line = at(losers, 0);
    const masks = DROP_MASKS[2 * line.length];
    for (const [round, dropped] of losers.slice(1).entries()) {
      const met = bracket
        .addRound('losers', line)
        .winners.flatMap((side, index) => [at(dropped, index ^ (masks?.[round] ?? 0)), side]);
      line = bracket.addRound('losers', met).winners;
    }
    const finalists = [winner, ...line];
    // The grand final is played a second time only if the unbeaten finalist loses the first.
    const [first] = bracket.addRound('final', finalists).winners;
    if (first !== 'unknown' && first !== winner) bracket.addRound('final', finalists);
    return bracket.pairings;
  },
  standings: (field, pairings) => knockoutStandings(2, field, pairings),
};
