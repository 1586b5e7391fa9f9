import { at } from '#shared/kit/at';

const K = 32;
/** A lead of this many points makes a win ten times as likely as a loss. */
const SCALE = 400;

interface Contender {
  elo: number;
  place: number;
}

/** What `one` took from `other` (1, ½ or 0), less what the ratings expected. */
function surprise(one: Contender, other: Contender): number {
  const actual = (Math.sign(other.place - one.place) + 1) / 2;
  return actual - 1 / (1 + 10 ** ((other.elo - one.elo) / SCALE));
}

/**
 * Each contender's change of rating, as whole numbers that sum to zero. Every pair counts as a
 * match at K/(n−1). The points lost in rounding down go to the largest remainders, and among
 * equal remainders to the better place.
 */
export function eloChanges(contenders: readonly Contender[]): number[] {
  const pairK = K / Math.max(1, contenders.length - 1);
  const shares = contenders.map((one) => {
    const exact = pairK * contenders.reduce((sum, other) => sum + surprise(one, other), 0);
    const change = Math.floor(exact);
    return { change, remainder: exact - change, place: one.place };
  });
  const spare = -shares.reduce((sum, { change }) => sum + change, 0);
  const claims = shares.toSorted((a, b) => b.remainder - a.remainder || a.place - b.place);
  for (let point = 0; point < spare; point++) at(claims, point).change += 1;
  return shares.map(({ change }) => change);
}

/** The same where some are team-mates: teams meet at their mean ratings, and each member moves as the team does. */
export function eloChangesByTeam(seats: readonly (Contender & { team?: number })[]): number[] {
  const sides = seats.map(({ team }, seat) => team ?? seat);
  const teams = [...new Set(sides)];
  const changes = eloChanges(
    teams.map((team) => {
      const members = seats.filter((_, seat) => sides[seat] === team);
      return {
        place: at(members, 0).place,
        elo: members.reduce((sum, { elo }) => sum + elo, 0) / members.length,
      };
    }),
  );
  return sides.map((team) => at(changes, teams.indexOf(team)));
}
