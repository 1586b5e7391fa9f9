import { at } from '#shared/kit/at';
import type { PlayContext } from '../events.ts';
import { playerAt, type Choice, type EffectStep, type MantimonState } from '../state.ts';
import { drawCards, moveCards } from '../zones.ts';
import { bringIn } from './agenda.ts';

function askingEffect({ agenda: [step] }: MantimonState): EffectStep {
  if (step?.step !== 'effect') throw new TypeError('No effect is waiting for an answer.');
  return step;
}

function claimPrizes(
  state: MantimonState,
  seat: number,
  picks: readonly number[],
  { emit }: PlayContext,
): void {
  const player = playerAt(state, seat);
  const cards = picks.map((pick) => at(player.prizes, pick));
  player.prizes = player.prizes.filter((_, index) => !picks.includes(index));
  player.hand.push(...cards);
  player.score += cards.length;
  emit({ type: 'scored', seat, amount: cards.length });
  emit({ type: 'gotCards', seat, cards }, [seat]);
}

/** Settles a choice with a valid answer. */
export function answer(
  state: MantimonState,
  choice: Choice,
  picks: readonly number[],
  context: PlayContext,
): void {
  const { seat, kind, options } = choice;
  const player = playerAt(state, seat);
  const picked = picks.map((pick) => at(options, pick));
  state.choices = state.choices.filter((open) => open !== choice);
  switch (kind) {
    case 'bonusDraw':
      if (picks.length > 0)
        context.emit({ type: 'drew', seat, amount: drawCards(state, player, picks.length) });
      return;
    case 'placement':
      moveCards(picked, player.hand, player.faceDown);
      return;
    case 'promote':
      bringIn(state, seat, Number(picked[0]), context);
      return;
    case 'prize':
      claimPrizes(state, seat, picks, context);
      return;
    case 'target':
      askingEffect(state).target = Number(picked[0]);
      return;
    case 'search':
    case 'discard':
    case 'energy':
    case 'recover':
      askingEffect(state).answer = picked;
  }
}
