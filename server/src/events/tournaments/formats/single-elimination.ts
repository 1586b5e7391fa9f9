import { Bracket, knockoutStandings } from './bracket.ts';
import type { Format } from './format.ts';

export const singleElimination: Format = {
  knockout: true,
  pairings(field) {
    const bracket = new Bracket(field);
    bracket.addWinnersBracket(2);
    return bracket.pairings;
  },
  standings: (field, pairings) => knockoutStandings(1, field, pairings),
};
