import { at } from '#shared/kit/at';
import type { Action, ActionOf } from '../actions.ts';
import { cardOf } from '../cards.ts';
import { about, creatureAt, definitionOf, putIntoPlay, retreatCostOf } from '../creatures.ts';
import type { Effect } from '../effects/effect.ts';
import { stepsOf } from '../effects/run-effect.ts';
import type { PlayContext } from '../events.ts';
import {
  choiceOf,
  playerAt,
  type CardInstance,
  type MantimonState,
  type Player,
  type Step,
} from '../state.ts';
import { energyAtHand, removeCard } from '../zones.ts';
import { proceed } from './agenda.ts';
import { answer } from './answer.ts';
import { flipAgainst, suffer } from './check-up.ts';

/** The player whose turn it is, in the middle of an action. */
interface Move extends PlayContext {
  state: MantimonState;
  seat: number;
  player: Player;
}

/** What follows the last deed of a turn. */
function endOfTurn(): Step[] {
  return [{ step: 'checkUp' }, { step: 'knockOuts' }, { step: 'nextTurn' }];
}

function inSlot({ player }: Move, slot: number | undefined): CardInstance {
  const creature = creatureAt(player, slot ?? -1);
  if (!creature) throw new RangeError('That slot is empty.');
  return creature;
}

/** An effect that sets an attack's damage runs before the blow, and all others after it. */
function shapesDamage(effect: Effect): boolean {
  if (effect.handler === 'coin_flip') return [...effect.heads, ...effect.tails].some(shapesDamage);
  return effect.handler === 'boost_damage';
}

function playCreature(
  { state, seat, player, emit }: Move,
  { card }: ActionOf<'playCreature'>,
): Step[] {
  removeCard(player.hand, card);
  emit({ type: 'playedCreature', ...about(seat, putIntoPlay(state, player, card)) });
  return [];
}

function evolve(move: Move, { card, slot }: ActionOf<'evolve'>): Step[] {
  const creature = inSlot(move, slot);
  const earlier = creature.card;
  removeCard(move.player.hand, card);
  creature.under.push(earlier);
  creature.card = card;
  creature.statuses = [];
  creature.abilitiesUsed = [];
  creature.playedOnTurn = move.state.turn;
  move.emit({ type: 'evolved', ...about(move.seat, creature), cards: [earlier] });
  return [{ step: 'knockOuts' }];
}

function attachEnergy(move: Move, { card, slot }: ActionOf<'attachEnergy'>): Step[] {
  const creature = inSlot(move, slot);
  removeCard(energyAtHand(move.state, move.player), card);
  creature.energy.push(card);
  move.player.flags.attachments++;
  move.emit({ type: 'attachedEnergy', cards: [card], ...about(move.seat, creature) });
  return [];
}

function playTrainer(move: Move, { card, slot }: ActionOf<'playTrainer'>): Step[] {
  const { state, seat, player } = move;
  const trainer = cardOf(state.cards, card);
  if (trainer.type !== 'trainer') throw new TypeError(`${card} is not a trainer.`);
  removeCard(player.hand, card);
  move.emit({ type: 'playedTrainer', seat, card });
  if ('effects' in trainer) {
    player.flags[trainer.trainerType === 'item' ? 'items' : 'supporters']++;
    player.discard.push(card);
    return [
      ...stepsOf(trainer.effects, { seat, origin: 'trainer', card, source: null }),
      { step: 'knockOuts' },
    ];
  }
  if (trainer.trainerType === 'tool') {
    inSlot(move, slot).tools.push(card);
  } else {
    if (state.stadium) playerAt(state, state.stadium.owner).discard.push(state.stadium.card);
    state.stadium = { card, owner: seat };
    player.flags.stadiums++;
  }
  return [{ step: 'knockOuts' }];
}

function useAbility(move: Move, { slot, ability }: ActionOf<'useAbility'>): Step[] {
  const { state, seat } = move;
  const creature = inSlot(move, slot);
  const { name, effects } = at(definitionOf(state.cards, creature).abilities, ability);
  creature.abilitiesUsed.push(ability);
  move.emit({ type: 'usedAbility', ...about(seat, creature), name });
  const from = { seat, origin: 'ability', card: creature.card, source: creature.id } as const;
  return [...stepsOf(effects, from), { step: 'knockOuts' }];
}

function attack(move: Move, action: ActionOf<'attack'>): Step[] {
  const { state, seat } = move;
  const attacker = inSlot(move, 0);
  const { name, damage, effects } = at(definitionOf(state.cards, attacker).attacks, action.attack);
  state.phase = 'attack';
  move.emit({ type: 'attacked', ...about(seat, attacker), name });
  if (attacker.statuses.includes('confused') && !flipAgainst(seat, 'confused', move)) {
    suffer(seat, attacker, 'confused', state.rules.status.confusion, move);
    return [{ step: 'knockOuts' }, ...endOfTurn()];
  }
  const from = { seat, origin: 'attack', card: attacker.card, source: attacker.id } as const;
  return [
    ...stepsOf(effects.filter(shapesDamage), from),
    { step: 'strike', damage },
    ...stepsOf(
      effects.filter((effect) => !shapesDamage(effect)),
      from,
    ),
    { step: 'knockOuts' },
    ...endOfTurn(),
  ];
}

function retreat(move: Move, { slot }: ActionOf<'retreat'>): Step[] {
  const { state, seat, player } = move;
  const active = inSlot(move, 0);
  const count = retreatCostOf(state, active);
  player.flags.retreated = true;
  move.emit({ type: 'retreated', ...about(seat, active) });
  const cost: Effect[] = count > 0 ? [{ handler: 'discard_energy', count, target: 'self' }] : [];
  return [
    ...stepsOf(cost, { seat, origin: 'retreat', card: active.card, source: active.id }),
    { step: 'swap', creature: inSlot(move, slot).id },
  ];
}

/** Does what an action does at once, and gives what it sets in motion. */
function begin(move: Move, action: Action): Step[] {
  switch (action.type) {
    case 'playCreature':
      return playCreature(move, action);
    case 'evolve':
      return evolve(move, action);
    case 'attachEnergy':
      return attachEnergy(move, action);
    case 'playTrainer':
      return playTrainer(move, action);
    case 'useAbility':
      return useAbility(move, action);
    case 'attack':
      return attack(move, action);
    case 'retreat':
      return retreat(move, action);
    case 'pass':
      move.state.phase = 'end';
      move.emit({ type: 'passed', seat: move.seat });
      return endOfTurn();
    case 'choose': {
      const choice = choiceOf(move.state, move.seat);
      if (choice) answer(move.state, choice, action.picks, move);
      return [];
    }
  }
}

/**
 * Carries out an action that `validate` allows, and all that follows until a player is needed again.
 *
 * @example if (!validate(state, seat, action)) execute(state, seat, action, { random, emit });
 */
export function execute(
  state: MantimonState,
  seat: number,
  action: Action,
  context: PlayContext,
): void {
  const { random, emit } = context;
  state.agenda.push(...begin({ state, seat, player: playerAt(state, seat), random, emit }, action));
  proceed(state, context);
}
