import type { Random } from '#shared/kit/random';
import { choiceOf, opponentOf, playerAt, type MantimonState } from './state.ts';

/** Deals the cards of some zones out among them again. */
function mix(zones: string[][], random: Random): void {
  const pool = random.shuffle(zones.flat());
  for (const zone of zones) zone.splice(0, zone.length, ...pool.splice(0, zone.length));
}

/** Redraws all that a seat may not know, and leaves a state that the match could have reached. */
export function scramble(state: MantimonState, seat: number, random: Random): void {
  for (const owner of [seat, opponentOf(seat)]) {
    const { deck, prizes, hand, faceDown, energyDeck } = playerAt(state, owner);
    const kind = choiceOf(state, owner)?.kind;
    mix([energyDeck], random);
    // An open choice names cards, which have to stay in the zone that it takes them from.
    const handIsFree = owner !== seat && kind !== 'discard' && state.phase !== 'setup';
    const free = [prizes, ...(handIsFree ? [hand] : []), ...(kind === 'search' ? [] : [deck])];
    mix(free, random);
    mix([deck], random);
    if (owner === seat) continue;
    mix([hand], random);
    mix([faceDown], random);
  }
}
