import { SECOND } from '#server/platform/time/clock';
import { balanceTeams } from '#server/play/registry/teams';

const FIRST_WINDOW = 100;
const WIDENING_PER_SECOND = 50;
const ANYONE_AFTER_MS = 10 * SECOND;
/** How long enough players wait for more, in a game with further seats. */
const GATHERING_MS = 4 * SECOND;

export interface Waiting {
  elo: number;
  arrivedAt: number;
}

export interface PairingTerms {
  minPlayers: number;
  maxPlayers: number;
  byRating: boolean;
  /** How many teams share `maxPlayers`, if any do. */
  teams?: number;
}

/** When the earlier player's window, which is the wider, first takes in the later one. */
function suitableFrom(earlier: Waiting, later: Waiting, byRating: boolean): number {
  const excess = byRating ? Math.abs(earlier.elo - later.elo) - FIRST_WINDOW : 0;
  const wideningMs = Math.ceil(Math.max(0, excess) / WIDENING_PER_SECOND) * SECOND;
  return Math.max(later.arrivedAt, earlier.arrivedAt + Math.min(wideningMs, ANYONE_AFTER_MS));
}

/** The groups to seat now. Whoever came first picks first, from those who suit their rating. */
export function pairUp<Player extends Waiting>(
  waiting: readonly Player[],
  now: number,
  { minPlayers, maxPlayers, byRating }: PairingTerms,
  mayMeet: (one: Player, other: Player) => boolean = () => true,
): Player[][] {
  const free = new Set(waiting.toSorted((one, other) => one.arrivedAt - other.arrivedAt));
  const groups: Player[][] = [];
  for (const first of free) {
    free.delete(first);
    if (maxPlayers === 1) {
      groups.push([first]);
      continue;
    }
    const others: { player: Player; since: number }[] = [];
    for (const player of free) {
      const since = suitableFrom(first, player, byRating);
      if (
        since > now ||
        !mayMeet(first, player) ||
        !others.every((other) => mayMeet(other.player, player))
      )
        continue;
      if (others.push({ player, since }) === maxPlayers - 1) break;
    }
    const enoughSince = others.map(({ since }) => since).sort((a, b) => a - b)[minPlayers - 2];
    if (enoughSince === undefined) continue;
    // They are spoken for while they gather, so that nobody later takes them.
    for (const { player } of others) free.delete(player);
    if (others.length === maxPlayers - 1 || now >= enoughSince + GATHERING_MS) {
      groups.push([first, ...others.map(({ player }) => player)]);
    }
  }
  return groups;
}

/**
 * The same for full teams, each match as its teams. Partners who name each other stay together, and
 * whoever names one who has not come waits for them.
 */
export function teamUp<Player extends Waiting & { entrant: { id: string; partnerId?: string } }>(
  waiting: readonly Player[],
  now: number,
  { maxPlayers, teams = 2, byRating }: PairingTerms,
  mayMeet: (one: Player, other: Player) => boolean,
): Player[][][] {
  const byId = new Map(waiting.map((player) => [player.entrant.id, player]));
  const free = new Set<[Player, ...Player[]]>();
  for (const player of waiting.toSorted((one, other) => one.arrivedAt - other.arrivedAt)) {
    const { id, partnerId } = player.entrant;
    const partner = byId.get(partnerId ?? '');
    if (partnerId === undefined) free.add([player]);
    else if (partner?.entrant.partnerId === id && byId.delete(id)) free.add([player, partner]);
  }
  const matches: Player[][][] = [];
  for (const first of free) {
    const sides = Array.from({ length: teams }, (): Player[] => []);
    const taken = [...free].filter((party) => {
      const side = sides.find(({ length }) => length + party.length <= maxPlayers / teams);
      const fits =
        suitableFrom(first[0], party[0], byRating) <= now &&
        party.every((one) => sides.flat().every((other) => mayMeet(one, other)));
      return fits && side?.push(...party);
    });
    const players = sides.flat();
    for (const party of players.length === maxPlayers ? taken : [first]) free.delete(party);
    if (players.length < maxPlayers) continue;
    const even = balanceTeams(
      players.map(({ elo }) => elo),
      teams,
    );
    matches.push(
      taken.length < maxPlayers
        ? sides
        : sides.map((_, team) => players.filter((_one, index) => even[index] === team)),
    );
  }
  return matches;
}
