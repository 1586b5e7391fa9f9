import { cardOf, type CreatureCard } from '../../rules/cards.ts';
import { creaturesOf, definitionOf } from '../../rules/creatures.ts';
import { opponentOf, playerAt, type CardInstance } from '../../rules/state.ts';
import { energyAtHand } from '../../rules/zones.ts';
import {
  bestAttackWorth,
  CARD_WORTH,
  expected,
  harmWorth,
  hpLeft,
  mostDamage,
  roughWorth,
  type Duel,
} from './attacks.ts';
import type { Outlook } from './skills.ts';

/** What is left of an attack's worth for each energy that it still lacks. */
const MISSING_ENERGY_DISCOUNT = 0.7;
/** The opponent's next attack counts for less than one's own, which is certain. */
const THREAT_WEIGHT = 0.5;
/** What is left of the worth of building up a creature that is about to be knocked out. */
const DOOMED_SHARE = 0.15;
const STURDINESS = 0.1;

/** One of the bot's creatures against the opponent's active one, if there is one. */
export function duelOf({ state, seat }: Outlook, attacker: CardInstance): Duel | undefined {
  const defender = playerAt(state, opponentOf(seat)).active;
  return defender ? { state, seat, attacker, defender } : undefined;
}

/** How much energy the bot can still attach before it next attacks. */
export function energyToCome({ state, seat }: Outlook): number {
  const player = playerAt(state, seat);
  if (state.current !== seat) return 1;
  const held = energyAtHand(state, player).some((id) => cardOf(state.cards, id).type === 'energy');
  return held && player.flags.attachments < state.rules.energy.attachments ? 1 : 0;
}

/** The damage that a creature must expect in the active spot, as far as the bot looks ahead. */
function threatTo({ state, seat, skill }: Outlook, defender: CardInstance): number {
  const attacker = playerAt(state, opponentOf(seat)).active;
  if (!attacker || !skill.foresight) return 0;
  return mostDamage({ state, seat: opponentOf(seat), attacker, defender }, 1);
}

export function isDoomed(outlook: Outlook, creature: CardInstance): boolean {
  const { state, seat } = outlook;
  if (creature !== playerAt(state, seat).active) return false;
  return threatTo(outlook, creature) >= hpLeft(state, creature);
}

/** What it is worth to have this creature in the active spot: its attack, less the answer to it. */
export function standingOf(outlook: Outlook, creature: CardInstance): number {
  const { state, seat } = outlook;
  const sturdiness = STURDINESS * hpLeft(state, creature);
  const duel = duelOf(outlook, creature);
  if (!duel) return sturdiness;
  const more = energyToCome(outlook);
  const knocksOut = mostDamage(duel, more) >= hpLeft(state, duel.defender);
  const threat = knocksOut ? 0 : threatTo(outlook, creature);
  const answer = harmWorth(state, opponentOf(seat), creature, threat);
  return sturdiness + bestAttackWorth(duel, more) - THREAT_WEIGHT * answer;
}

function evolutionInHand({ state, seat }: Outlook, from: string): CreatureCard | undefined {
  for (const id of playerAt(state, seat).hand) {
    const card = cardOf(state.cards, id);
    if (card.type === 'creature' && card.evolvesFrom === from) return card;
  }
  return undefined;
}

/** What a creature with this much energy promises, as it is or as it will be. */
function promiseOf(outlook: Outlook, creature: CardInstance, energy: number): number {
  let best = 0;
  let card: CreatureCard | undefined = definitionOf(outlook.state.cards, creature);
  while (card) {
    for (const { cost, damage, effects } of card.attacks) {
      let worth =
        damage +
        expected(effects, (effect) =>
          effect.handler === 'boost_damage' ? 2 * effect.amount : roughWorth(effect, creature),
        );
      for (let lacking = cost.length - energy; lacking > 0; lacking--)
        worth *= MISSING_ENERGY_DISCOUNT;
      best = Math.max(best, worth);
    }
    card = outlook.skill.foresight ? evolutionInHand(outlook, card.id) : undefined;
  }
  return best;
}

/** What one more energy on a creature is worth; always above zero, since energy is free. */
export function energyWorth(outlook: Outlook, creature: CardInstance): number {
  const { state, seat } = outlook;
  const held = creature.energy.length;
  const growth = promiseOf(outlook, creature, held + 1) - promiseOf(outlook, creature, held);
  const later = growth + hpLeft(state, creature) / (10 * (1 + held));
  const duel = creature === playerAt(state, seat).active && duelOf(outlook, creature);
  if (!duel) return later;
  const now = Math.max(0, bestAttackWorth(duel, 1) - bestAttackWorth(duel, 0));
  return now + later * (isDoomed(outlook, creature) ? DOOMED_SHARE : 1);
}

/** How much the bot wants a card in its hand. */
export function cardWorth({ state, seat }: Outlook, id: string): number {
  const card = cardOf(state.cards, id);
  if (card.type !== 'creature') return 3 * CARD_WORTH;
  const player = playerAt(state, seat);
  const inPlay = creaturesOf(player);
  const { evolvesFrom, hp } = card;
  if (evolvesFrom === undefined) {
    const evolutions = player.hand.filter((held) => {
      const other = cardOf(state.cards, held);
      return other.type === 'creature' && other.evolvesFrom === id;
    });
    return hp / inPlay.length / 2 + 4 * CARD_WORTH * evolutions.length;
  }
  const bases = inPlay.filter((creature) => creature.card === evolvesFrom);
  const spare = player.hand.filter((held) => held === id).length;
  if (bases.length <= spare) return player.hand.includes(evolvesFrom) ? hp / 4 : hp / 10;
  const invested = bases.map(({ energy }) => energy.length);
  return hp + 4 * CARD_WORTH * Math.max(...invested);
}
