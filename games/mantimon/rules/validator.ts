import type { Action, ActionOf } from './actions.ts';
import { cardOf, isBasic, type TrainerCard } from './cards.ts';
import { canPay, creatureAt, definitionOf, retreatCostOf } from './creatures.ts';
import type { EffectUser } from './effects/context.ts';
import type { Effect } from './effects/effect.ts';
import { couldWork } from './effects/run-effect.ts';
import type { Reason } from './refusals.ts';
import {
  choiceOf,
  opponentOf,
  playerAt,
  type CardInstance,
  type Choice,
  type MantimonState,
  type Player,
} from './state.ts';
import { energyAtHand, roomOnBench } from './zones.ts';

type Verdict = Reason | undefined;

/** Each player's first turn is one of these. */
const OPENING_TURNS = 2;

function reached(count: number, limit: number | null): boolean {
  return limit !== null && count >= limit;
}

function unlessUseful(effects: readonly Effect[], user: EffectUser): Verdict {
  return effects.some((effect) => couldWork(effect, user)) ? undefined : 'no_effect';
}

function unlessHeldBack({ statuses }: CardInstance): Verdict {
  if (statuses.includes('asleep')) return 'asleep';
  return statuses.includes('paralysed') ? 'paralysed' : undefined;
}

function checkPicks({ options, min, max }: Choice, picks: readonly number[]): Verdict {
  const distinct = picks.every(
    (pick, index) => pick < options.length && picks.indexOf(pick) === index,
  );
  return distinct && picks.length >= min && picks.length <= max ? undefined : 'bad_picks';
}

function checkPlayCreature(
  state: MantimonState,
  player: Player,
  { card }: ActionOf<'playCreature'>,
): Verdict {
  if (!player.hand.includes(card)) return 'not_in_hand';
  if (!isBasic(cardOf(state.cards, card))) return 'not_basic';
  return player.active && roomOnBench(state, player) <= 0 ? 'bench_full' : undefined;
}

function checkEvolve(
  state: MantimonState,
  player: Player,
  { card, slot }: ActionOf<'evolve'>,
): Verdict {
  if (!player.hand.includes(card)) return 'not_in_hand';
  const creature = creatureAt(player, slot);
  if (!creature) return 'no_creature';
  const evolution = cardOf(state.cards, card);
  if (evolution.type !== 'creature' || evolution.evolvesFrom !== creature.card)
    return 'wrong_evolution';
  if (state.turn <= OPENING_TURNS) return 'evolve_first_turn';
  return creature.playedOnTurn === state.turn ? 'evolve_too_soon' : undefined;
}

function checkAttachEnergy(
  state: MantimonState,
  player: Player,
  { card, slot }: ActionOf<'attachEnergy'>,
): Verdict {
  const held = energyAtHand(state, player).includes(card);
  if (!held || cardOf(state.cards, card).type !== 'energy') return 'no_such_energy';
  if (state.turn === 1 && !state.rules.firstTurn.attachEnergy) return 'energy_first_turn';
  if (reached(player.flags.attachments, state.rules.energy.attachments)) return 'energy_limit';
  return creatureAt(player, slot) ? undefined : 'no_creature';
}

function checkTrainerLimits(
  state: MantimonState,
  player: Player,
  card: TrainerCard,
  slot: number | undefined,
): Verdict {
  const { trainers, firstTurn } = state.rules;
  const { flags } = player;
  switch (card.trainerType) {
    case 'item':
      return reached(flags.items, trainers.items) ? 'item_limit' : undefined;
    case 'supporter':
      if (state.turn === 1 && !firstTurn.supporter) return 'supporter_first_turn';
      return reached(flags.supporters, trainers.supporters) ? 'supporter_limit' : undefined;
    case 'stadium':
      if (state.stadium && cardOf(state.cards, state.stadium.card).name === card.name)
        return 'same_stadium';
      return reached(flags.stadiums, trainers.stadiums) ? 'stadium_limit' : undefined;
    case 'tool': {
      const creature = slot === undefined ? undefined : creatureAt(player, slot);
      if (!creature) return 'no_creature';
      return reached(creature.tools.length, trainers.tools) ? 'tool_limit' : undefined;
    }
  }
}

function checkPlayTrainer(
  state: MantimonState,
  player: Player,
  action: ActionOf<'playTrainer'>,
): Verdict {
  if (!player.hand.includes(action.card)) return 'not_in_hand';
  const card = cardOf(state.cards, action.card);
  if (card.type !== 'trainer') return 'not_trainer';
  const limit = checkTrainerLimits(state, player, card, action.slot);
  if (limit || !('effects' in card)) return limit;
  const source = player.active ?? undefined;
  return unlessUseful(card.effects, {
    state,
    seat: state.current,
    player,
    source,
    origin: 'trainer',
  });
}

function checkUseAbility(
  state: MantimonState,
  player: Player,
  { slot, ability }: ActionOf<'useAbility'>,
): Verdict {
  const source = creatureAt(player, slot);
  if (!source) return 'no_creature';
  const effects = definitionOf(state.cards, source).abilities[ability]?.effects;
  if (!effects?.length) return 'no_ability';
  if (source.abilitiesUsed.includes(ability)) return 'ability_used';
  return unlessUseful(effects, { state, seat: state.current, player, source, origin: 'ability' });
}

function checkAttack(
  state: MantimonState,
  { active }: Player,
  action: ActionOf<'attack'>,
): Verdict {
  if (!active) return 'no_creature';
  const attack = definitionOf(state.cards, active).attacks[action.attack];
  if (!attack) return 'no_attack';
  if (state.turn === 1 && !state.rules.firstTurn.attack) return 'attack_first_turn';
  if (!playerAt(state, opponentOf(state.current)).active) return 'no_defender';
  return (
    unlessHeldBack(active) ??
    (canPay(state.cards, active.energy, attack.cost) ? undefined : 'not_enough_energy')
  );
}

function checkRetreat(
  state: MantimonState,
  player: Player,
  { slot }: ActionOf<'retreat'>,
): Verdict {
  const { active } = player;
  if (!active || slot === 0 || !creatureAt(player, slot)) return 'no_creature';
  if (player.flags.retreated) return 'retreated';
  return (
    unlessHeldBack(active) ??
    (active.energy.length < retreatCostOf(state, active) ? 'retreat_cost' : undefined)
  );
}

/**
 * Why a seat may not take an action now, if it may not. It reads nothing that the seat cannot see.
 *
 * @example validate(state, 0, { type: 'attack', attack: 0 }) // 'not_enough_energy'
 */
export function validate(state: MantimonState, seat: number, action: Action): Verdict {
  const choice = choiceOf(state, seat);
  if (action.type === 'choose') return choice ? checkPicks(choice, action.picks) : 'no_choice';
  if (choice) return 'choose_first';
  if (state.choices.length > 0) return 'opponent_choosing';
  if (seat !== state.current || state.phase !== 'main') return 'not_your_turn';

  const player = playerAt(state, seat);
  switch (action.type) {
    case 'playCreature':
      return checkPlayCreature(state, player, action);
    case 'evolve':
      return checkEvolve(state, player, action);
    case 'attachEnergy':
      return checkAttachEnergy(state, player, action);
    case 'playTrainer':
      return checkPlayTrainer(state, player, action);
    case 'useAbility':
      return checkUseAbility(state, player, action);
    case 'attack':
      return checkAttack(state, player, action);
    case 'retreat':
      return checkRetreat(state, player, action);
    case 'pass':
      return undefined;
  }
}
