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

/** The matches that can be watched, the furthest on first. */
export function watchable({ matches }: TournamentView): (TournamentMatch & { room: string })[] {
  return matches
    .flatMap(({ room, ...match }) => (room === null ? [] : [{ ...match, room }]))
    .reverse();
}

/** Where a tournament stands for one player, as a key of `tournament.news`. */
export function newsFor(view: TournamentView, username: string): string {
  const { status, entrants, standings, matches } = view;
  const entrant = entrants.find((one) => one.username === username);
  if (status === 'open') return entrant ? 'entered' : 'open';
  if (!entrant || status === 'cancelled' || status === 'finished') return status;
  if (entrant.withdrawn) return 'withdrawn';
  if (standings.find((one) => one.username === username)?.out) return 'out';
  if (roomOf(view, username)) return 'ready';
  if (status === 'paused') return 'paused';
  const isOwn = ({ sides }: TournamentMatch): boolean =>
    sides.some((side) => side.username === username);
  return matches.some((match) => match.status === 'live' && isOwn(match)) ? 'opening' : 'waiting';
}
