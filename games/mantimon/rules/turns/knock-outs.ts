import { about, creaturesOf, definitionOf, fullHpOf } from '../creatures.ts';
import type { PlayContext } from '../events.ts';
import {
  ask,
  opponentOf,
  playerAt,
  SEATS,
  type CardInstance,
  type MantimonState,
  type Player,
  type Step,
} from '../state.ts';
import { discardEnergy } from '../zones.ts';

function discardCreature(state: MantimonState, player: Player, creature: CardInstance): void {
  if (player.active === creature) player.active = null;
  else player.bench.splice(player.bench.indexOf(creature), 1);
  player.discard.push(...creature.under, creature.card, ...creature.tools);
  discardEnergy(state, player, creature.energy);
}

/** Discards every creature with no HP left. All prizes are taken before anyone is judged to have won. */
export function knockOuts(state: MantimonState, { emit }: PlayContext): void {
  const prizes: Step[] = [];
  for (const seat of SEATS) {
    const player = playerAt(state, seat);
    let count = 0;
    for (const creature of creaturesOf(player)) {
      if (creature.damage === 0 || creature.damage < fullHpOf(state, creature)) continue;
      count += definitionOf(state.cards, creature).points;
      discardCreature(state, player, creature);
      emit({ type: 'knockedOut', ...about(seat, creature) });
    }
    if (count > 0) prizes.push({ step: 'takePrizes', seat: opponentOf(seat), count });
  }
  if (prizes.length > 0) state.agenda.unshift(...prizes, { step: 'judge' }, { step: 'promote' });
}

export function takePrizes(
  state: MantimonState,
  seat: number,
  count: number,
  context: PlayContext,
): void {
  const player = playerAt(state, seat);
  if (state.rules.prizes.kind === 'points') {
    player.score += count;
    context.emit({ type: 'scored', seat, amount: count });
  } else {
    ask(state, {
      seat,
      kind: 'prize',
      options: player.prizes.map(() => ''),
      min: count,
      max: count,
    });
  }
}

/** Whoever has no active creature picks one from the bench. */
export function askPromotions(state: MantimonState): void {
  for (const seat of SEATS) {
    const { active, bench } = playerAt(state, seat);
    if (!active)
      ask(state, {
        seat,
        kind: 'promote',
        options: bench.map(({ id }) => String(id)),
        min: 1,
        max: 1,
      });
  }
}
