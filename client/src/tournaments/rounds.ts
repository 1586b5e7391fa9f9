import type { TournamentMatch, TournamentView } from '#shared/protocol/tournaments';

export interface Round {
  number: number;
  matches: TournamentMatch[];
}

export interface Tree {
  bracket: TournamentMatch['bracket'];
  rounds: Round[];
}

/** Whether two people meet in it, now or later. */
export function isContested({ sides }: TournamentMatch): boolean {
  return sides.every(({ bye }) => !bye);
}

/** The matches by bracket and round, without the rounds in which nobody meets anybody. */
export function treesOf(matches: readonly TournamentMatch[]): Tree[] {
  const trees: Tree[] = [];
  for (const match of matches) {
    if (trees.at(-1)?.bracket !== match.bracket) trees.push({ bracket: match.bracket, rounds: [] });
    const rounds = trees.at(-1)?.rounds ?? [];
    if (rounds.at(-1)?.number !== match.round) rounds.push({ number: match.round, matches: [] });
    rounds.at(-1)?.matches.push(match);
  }
  return trees
    .map((tree) => ({
      ...tree,
      rounds: tree.rounds.filter((round) => round.matches.some(isContested)),
    }))
    .filter(({ rounds }) => rounds.length > 0);
}

/**
 * For a screen that cannot scroll: the brackets from as early a round as fits in so many rows.
 * Undefined when that would hide a match that is still to be played.
 */
export function fitTrees(trees: readonly Tree[], rows: number): Tree[] | undefined {
  const share = rows / Math.max(1, trees.filter(({ bracket }) => bracket !== 'final').length);
  const rounds = trees.flatMap((tree) => tree.rounds);
  const hidden = rounds
    .filter(({ matches }) => matches.length > share)
    .flatMap(({ matches }) => matches);
  if (hidden.some((match) => isContested(match) && match.status !== 'finished')) return undefined;
  return trees.map((tree) => ({
    ...tree,
    rounds: tree.rounds.filter(({ matches }) => matches.length <= share),
  }));
}

export function roomOf({ matches }: TournamentView, username: string): string | undefined {
  const own = matches.find(
    ({ room, sides }) => room !== null && sides.some((side) => side.username === username),
  );
  return own?.room ?? undefined;
}

/** The matches that can be watched, the best placed players' first, and then the furthest on. */
export function watchable({
  matches,
  standings,
}: TournamentView): (TournamentMatch & { room: string })[] {
  const places = new Map(standings.map(({ seed, place }) => [seed, place]));
  const meanPlace = ({ sides }: TournamentMatch): number =>
    sides.reduce((sum, { seed }) => sum + (places.get(seed ?? 0) ?? 0), 0) / sides.length;
  return matches
    .flatMap(({ room, ...match }) => (room === null ? [] : [{ ...match, room }]))
    .reverse()
    .sort((one, other) => meanPlace(one) - meanPlace(other));
}

export const isKnockout = ({ format }: TournamentView): boolean =>
  format === 'single_elimination' || format === 'double_elimination';

/** Where a tournament stands for one player, as a key of `tournament.news`. */
export function newsFor(view: TournamentView, username: string): string {
  const { status, entrants, standings, matches } = view;
  const entrant = entrants.find((one) => one.username === username);
  if (status === 'open') return entrant ? 'entered' : 'open';
  if (!entrant && view.entryOpen) return 'late';
  if (!entrant || status === 'cancelled' || status === 'finished') return status;
  if (entrant.withdrawn) return 'withdrawn';
  const standing = standings.find((one) => one.username === username);
  if (standing?.out) return 'out';
  if (roomOf(view, username)) return 'ready';
  if (standing?.rest) return standing.rest === 'chosen' ? 'resting' : 'missed';
  if (status === 'paused') return 'paused';
  const isOwn = ({ sides }: TournamentMatch): boolean =>
    sides.some((side) => side.username === username);
  if (matches.some((match) => match.status === 'live' && isOwn(match))) return 'opening';
  return view.format === 'arena' && !view.entryOpen ? 'lastCall' : 'waiting';
}
