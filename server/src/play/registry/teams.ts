import { at } from '#shared/kit/at';

/** How many sit on each team. */
export function teamSizes(seats: readonly { team?: number }[], teams: number): number[] {
  return Array.from(
    { length: teams },
    (_, team) => seats.filter((seat) => seat.team === team).length,
  );
}

/** Each one's team: the strongest first, each to the weakest of the teams that have room. */
export function balanceTeams(ratings: readonly number[], teams: number): number[] {
  const sides = Array.from({ length: teams }, (_, team) => ({ team, size: 0, sum: 0 }));
  const chosen = ratings.map(() => 0);
  for (const [index, rating] of [...ratings.entries()].sort((one, other) => other[1] - one[1])) {
    const side = at(
      sides.toSorted((one, other) => one.size - other.size || one.sum - other.sum),
      0,
    );
    side.size++;
    side.sum += rating;
    chosen[index] = side.team;
  }
  return chosen;
}
