import type { Action, ActionType } from '../../../../rules/actions.ts';
import { definitionOf, fullHpOf } from '../../../../rules/creatures.ts';
import { choiceOf, opponentOf, playerAt, type MantimonState } from '../../../../rules/state.ts';

/** One thing that the coach says: `table.coach.<id>`. */
export interface Advice {
  id: string;
  /** The part of the table that it is about. */
  about?: 'hand' | 'energy' | 'moves' | 'score' | 'duel' | 'bench';
  /** It is said once, until the player has read it or moved on. The rest is said whenever it holds. */
  once: boolean;
}

type Step = [holds: boolean, advice: Advice];

const tell = (id: string, about?: Advice['about']): Advice => ({
  id,
  once: true,
  ...(about && { about }),
});
const urge = (id: string, about?: Advice['about']): Advice => ({ ...tell(id, about), once: false });

/** From this turn on, the player has had a few turns of the basics. */
const SETTLED_IN_TURN = 5;
const BENCH_WORTH_HAVING = 2;

function ownTurn(state: MantimonState, seat: number, legal: readonly Action[]): Step[] {
  const can = (type: ActionType): boolean => legal.some((action) => action.type === type);
  const { active, bench, energyZone, score } = playerAt(state, seat);
  const rival = playerAt(state, opponentOf(seat));
  if (!active || !rival.active) return [];
  const weakness = definitionOf(state.cards, rival.active).weakness;
  const settled = state.turn >= SETTLED_IN_TURN;
  const hurt = 2 * active.damage >= fullHpOf(state, active);
  const ready = definitionOf(state.cards, active).attacks.every(
    ({ cost }) => cost.length <= active.energy.length,
  );
  return [
    [true, tell('duel', 'duel')],
    [true, tell('turn', 'hand')],
    [score + rival.score > 0, tell('points', 'score')],
    [active.statuses.length + rival.active.statuses.length > 0, tell('status', 'duel')],
    [can('playCreature') && bench.length < BENCH_WORTH_HAVING, urge('bench', 'hand')],
    [can('attachEnergy') && !ready, urge('energy', 'energy')],
    [can('attachEnergy'), urge('spareEnergy', 'energy')],
    [can('evolve'), urge('evolve', 'hand')],
    [can('playTrainer') && state.turn > 2, tell('trainer', 'hand')],
    [can('useAbility'), tell('ability', 'moves')],
    [can('retreat') && (hurt || state.turn > SETTLED_IN_TURN + 1), tell('retreat', 'bench')],
    [
      settled || weakness === definitionOf(state.cards, active).energyType,
      tell('weakness', 'duel'),
    ],
    [settled && score > 0, tell('endings', 'score')],
    [can('attack'), urge('attack', 'moves')],
    [state.turn === 1 && energyZone.length > 0, urge('firstTurn', 'moves')],
    [
      active.statuses.some((status) => status === 'asleep' || status === 'paralysed'),
      urge('heldBack', 'moves'),
    ],
    [true, urge('pass', 'moves')],
  ];
}

/** What a beginner most needs to hear now. `heard` holds the ids of what is said only once. */
export function advise(
  state: MantimonState,
  seat: number,
  legal: readonly Action[],
  heard: ReadonlySet<string>,
): Advice {
  const kind = choiceOf(state, seat)?.kind;
  const steps: Step[] = [
    [true, tell('welcome', 'score')],
    [kind === 'placement', urge('placement')],
    [kind === 'bonusDraw', urge('bonusDraw')],
    [kind === 'promote', urge('promote')],
    [kind !== undefined, urge('choice')],
    ...(legal.length > 0 ? ownTurn(state, seat, legal) : []),
  ];
  const step = steps.find(([holds, { id, once }]) => holds && !(once && heard.has(id)));
  return step?.[1] ?? urge('wait');
}
