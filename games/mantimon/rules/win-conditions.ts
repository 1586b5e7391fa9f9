import type { Outcome } from '#shared/kit/rules';
import type { PlayContext } from './events.ts';
import { opponentOf, playerAt, SEATS, type Ending, type MantimonState } from './state.ts';

export function endMatch(
  state: MantimonState,
  winner: number | null,
  ending: Ending,
  { emit }: PlayContext,
): void {
  state.result = { winner, ending };
  state.phase = 'end';
  state.agenda = [];
  state.choices = [];
  emit({ type: 'ended', seat: winner ?? state.current });
}

/** The win conditions that a seat meets now. */
function conditionsMet(state: MantimonState, seat: number): Ending[] {
  const { winConditions, prizes } = state.rules;
  const { active, bench } = playerAt(state, opponentOf(seat));
  const met: Ending[] = [];
  if (winConditions.score && playerAt(state, seat).score >= prizes.toWin) met.push('score');
  if (winConditions.noCreatures && !active && bench.length === 0) met.push('noCreatures');
  return met;
}

/**
 * Ends the match if someone has won. When both have, whoever meets more conditions does.
 *
 * @example judge(state, context); state.result // { winner: 0, ending: 'score' }, or still null
 */
export function judge(state: MantimonState, context: PlayContext): void {
  const [first, second] = [conditionsMet(state, 0), conditionsMet(state, 1)];
  const [ending] = first.length >= second.length ? first : second;
  if (ending) endMatch(state, leaderBy(first.length, second.length), ending, context);
}

function leaderBy(first: number, second: number): number | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** The seat with the higher score; null when they are level. */
export function leaderOf(state: MantimonState): number | null {
  return leaderBy(playerAt(state, 0).score, playerAt(state, 1).score);
}

export function outcomeOf(state: MantimonState): Outcome | undefined {
  const { result } = state;
  if (!result) return undefined;
  return SEATS.map((seat) => ({
    place: result.winner === opponentOf(seat) ? 2 : 1,
    score: playerAt(state, seat).score,
  }));
}
