import { creaturesOf } from '../creatures.ts';
import type { PlayContext } from '../events.ts';
import { freshFlags, opponentOf, playerAt, type MantimonState } from '../state.ts';
import { endMatch, leaderOf } from '../win-conditions.ts';
import { drawCards, takeEnergy, takeTop } from '../zones.ts';

/** A card drawn into a full hand is discarded, so a hand limit cannot keep a deck from running out. */
function drawForTurn(state: MantimonState, context: PlayContext): void {
  const seat = state.current;
  const player = playerAt(state, seat);
  if (player.deck.length === 0) {
    if (state.rules.winConditions.cannotDraw)
      endMatch(state, opponentOf(seat), 'cannotDraw', context);
  } else if (drawCards(state, player, 1) > 0) {
    context.emit({ type: 'drew', seat, amount: 1 });
  } else {
    const cards = takeTop(player.deck, 1);
    player.discard.push(...cards);
    context.emit({ type: 'overdrew', seat, cards });
  }
}

/** Ends the match at the turn limit, or takes the next player through the draw into the main phase. */
export function nextTurn(state: MantimonState, context: PlayContext): void {
  const { winConditions, firstTurn, energy } = state.rules;
  if (state.turn === winConditions.turnLimit) {
    endMatch(
      state,
      winConditions.atTurnLimit === 'draw' ? null : leaderOf(state),
      'turnLimit',
      context,
    );
    return;
  }
  playerAt(state, state.current).flags = freshFlags();
  if (state.turn++ > 0) state.current = opponentOf(state.current);
  const player = playerAt(state, state.current);
  for (const creature of creaturesOf(player)) {
    creature.guard = 0;
    creature.abilitiesUsed = [];
  }
  state.phase = 'draw';
  context.emit({ type: 'turnBegan', seat: state.current, amount: state.turn });
  if (state.turn > 1 || firstTurn.draw) drawForTurn(state, context);
  if (state.result) return;

  const made = energy.source === 'cards' ? undefined : takeEnergy(state, player, context.random);
  if (made !== undefined) player.energyZone.push(made);
  state.phase = 'main';
}
