import { creaturesOf } from '../creatures.ts';
import { opponentOf, playerAt, type CardInstance } from '../state.ts';
import type { EffectUser } from './context.ts';
import type { Target } from './effect.ts';

const OWN: ReadonlySet<Target> = new Set(['self', 'ownChoice', 'ownBenchChoice', 'ownAll']);

export function ownerOf(target: Target, seat: number): number {
  return OWN.has(target) ? seat : opponentOf(seat);
}

export function isChosen(target: Target): boolean {
  return target.endsWith('Choice');
}

/** Every creature that a target could mean. */
export function candidatesFor(target: Target, { state, seat, source }: EffectUser): CardInstance[] {
  const owner = playerAt(state, ownerOf(target, seat));
  switch (target) {
    case 'self':
      return source ? [source] : [];
    case 'defender':
      return owner.active ? [owner.active] : [];
    case 'ownBenchChoice':
    case 'opponentBenchChoice':
    case 'opponentBench':
      return owner.bench;
    case 'ownChoice':
    case 'ownAll':
    case 'opponentChoice':
      return creaturesOf(owner);
  }
}
