import type { Translate } from '#shared/bridge/funday-bridge';
import type {
  Ability,
  Attack,
  CardDefinition,
  CardRegistry,
  CreatureCard,
  TrainerCard,
} from '../../../../rules/cards.ts';
import type { EnergyType } from '../../../../rules/enums.ts';
import { effectText, modifierText } from './effect-text.ts';

export { effectText };

/** The name of a card, attack or ability in the player's language, or as the data has it. */
export function nameOf(name: string, t: Translate): string {
  // Any other character could mean something to the translator, and no key holds one.
  if (!/^[A-Za-z ]+$/.test(name)) return name;
  const key = `cards.names.${name.toLowerCase().replaceAll(' ', '-')}`;
  const translated = t(key);
  return translated.endsWith(key) ? name : translated;
}

export function energyName(type: EnergyType, t: Translate): string {
  return t(`cards.energy.${type}`);
}

/** Such as "Basic", "Supporter" or "Energy". */
export function kindOf(card: CardDefinition, t: Translate): string {
  if (card.type === 'energy') return t('cards.kinds.energy');
  return t(`cards.kinds.${card.type === 'creature' ? card.stage : card.trainerType}`);
}

/** Empty for a basic. */
export function evolutionText(card: CreatureCard, cards: CardRegistry, t: Translate): string {
  if (card.evolvesFrom === undefined) return '';
  const name = nameOf(cards[card.evolvesFrom]?.name ?? card.evolvesFrom, t);
  return t('cards.evolvesFrom', { name });
}

/** The figure beside an attack: "40", "40+" when it can do more, or nothing. */
export function damageLabel({ damage, effects }: Attack): string {
  const grows = effects
    .flatMap((effect) =>
      effect.handler === 'coin_flip' ? [...effect.heads, ...effect.tails] : [effect],
    )
    .some(({ handler }) => handler === 'boost_damage');
  if (grows) return `${damage}+`;
  return damage > 0 ? String(damage) : '';
}

export function abilityText({ effects, modifier }: Ability, t: Translate): string {
  if (modifier) return modifierText(modifier, t, 'ability');
  return `${t('cards.onceATurn')} ${effectText(effects, t, 'ability')}`;
}

export function trainerText(card: TrainerCard, t: Translate): string {
  return 'modifier' in card
    ? modifierText(card.modifier, t, card.trainerType)
    : effectText(card.effects, t, 'trainer');
}

/** Such as "2 Leaf + 1 of any type". */
export function costText(cost: readonly EnergyType[], t: Translate): string {
  if (cost.length === 0) return t('cards.cost.free');
  return [...new Set(cost)]
    .map((type) => {
      const amount = cost.filter((other) => other === type).length;
      const key = type === 'colourless' ? 'any' : 'typed';
      return t(`cards.cost.${key}`, { amount, type: energyName(type, t) });
    })
    .join(' + ');
}

function describeAttack(attack: Attack, t: Translate): string {
  return sentences([
    t('cards.spoken.attack', { name: nameOf(attack.name, t), cost: costText(attack.cost, t) }),
    attack.damage > 0 ? t('cards.spoken.damage', { amount: attack.damage }) : '',
    effectText(attack.effects, t),
  ]);
}

function sentences(parts: string[]): string {
  return parts
    .filter((part) => part !== '')
    .map((part) => (part.endsWith('.') ? part : `${part}.`))
    .join(' ');
}

function creatureFacts(card: CreatureCard, cards: CardRegistry, t: Translate): string[] {
  const matchup = (key: 'weakness' | 'resistance'): string => {
    const type = card[key];
    return type ? t(`cards.spoken.${key}`, { type: energyName(type, t) }) : '';
  };
  return [
    t('cards.spoken.creature', { type: energyName(card.energyType, t), hp: card.hp }),
    evolutionText(card, cards, t),
    ...card.abilities.flatMap((ability) => [
      t('cards.spoken.ability', { name: nameOf(ability.name, t) }),
      abilityText(ability, t),
    ]),
    ...card.attacks.map((attack) => describeAttack(attack, t)),
    matchup('weakness'),
    matchup('resistance'),
    t('cards.spoken.retreat', { amount: card.retreatCost }),
    t('cards.points', { count: card.points }),
  ];
}

export function energyText(type: EnergyType, t: Translate): string {
  return t(type === 'colourless' ? 'cards.paysColourless' : 'cards.pays', {
    type: energyName(type, t),
  });
}

/** All that is on a card as one paragraph, for screen readers and for searching. */
export function describeCard(card: CardDefinition, cards: CardRegistry, t: Translate): string {
  const heading = [nameOf(card.name, t), kindOf(card, t)];
  switch (card.type) {
    case 'creature':
      return sentences([...heading, ...creatureFacts(card, cards, t)]);
    case 'trainer':
      return sentences([...heading, trainerText(card, t)]);
    case 'energy':
      return sentences([...heading, energyText(card.energyType, t)]);
  }
}
