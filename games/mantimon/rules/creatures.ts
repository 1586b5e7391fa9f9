import { cardOf, type CardRegistry, type CreatureCard, type Modifier } from './cards.ts';
import type { EnergyType, Status } from './enums.ts';
import type { Change } from './events.ts';
import type { CardInstance, MantimonState, Player } from './state.ts';

/** These replace each other; poison and burn stand beside them. */
const EXCLUSIVE: readonly Status[] = ['asleep', 'paralysed', 'confused'];
const MIN_HP = 10;

export function definitionOf(
  cards: CardRegistry,
  { card: id }: Pick<CardInstance, 'card'>,
): CreatureCard {
  const card = cardOf(cards, id);
  if (card.type !== 'creature') throw new TypeError(`${id} is not a creature.`);
  return card;
}

/** The active creature first. */
export function creaturesOf({ active, bench }: Player): CardInstance[] {
  return active ? [active, ...bench] : [...bench];
}

export function creatureAt({ active, bench }: Player, slot: number): CardInstance | undefined {
  return (slot === 0 ? active : bench[slot - 1]) ?? undefined;
}

/** Puts a basic into the active spot if that is empty, or else on the bench. */
export function putIntoPlay(state: MantimonState, player: Player, card: string): CardInstance {
  const creature: CardInstance = {
    id: state.nextInstance++,
    card,
    under: [],
    damage: 0,
    energy: [],
    tools: [],
    statuses: [],
    playedOnTurn: state.turn,
    guard: 0,
    abilitiesUsed: [],
  };
  if (player.active) player.bench.push(creature);
  else player.active = creature;
  return creature;
}

/** Makes a benched creature active. The one that goes to the bench loses its statuses. */
export function switchIn(player: Player, creature: CardInstance): void {
  const { active, bench } = player;
  if (active) active.statuses = [];
  bench.splice(bench.indexOf(creature), 1, ...(active ? [active] : []));
  player.active = creature;
}

export function giveStatus(creature: CardInstance, status: Status): void {
  const replaced = EXCLUSIVE.includes(status) ? EXCLUSIVE : [status];
  creature.statuses = [...creature.statuses.filter((held) => !replaced.includes(held)), status];
}

/** The sum of what its abilities, its tools and the stadium do to one of a creature's figures. */
export function modifierOf(
  state: MantimonState,
  creature: CardInstance,
  stat: Modifier['stat'],
): number {
  const { abilities, energyType } = definitionOf(state.cards, creature);
  let sum = 0;
  for (const { modifier } of abilities) sum += amountOf(modifier, stat, energyType);
  for (const tool of creature.tools) sum += amountOf(modifierOn(state, tool), stat, energyType);
  if (state.stadium) sum += amountOf(modifierOn(state, state.stadium.card), stat, energyType);
  return sum;
}

function modifierOn(state: MantimonState, id: string): Modifier | undefined {
  const card = cardOf(state.cards, id);
  return 'modifier' in card ? card.modifier : undefined;
}

function amountOf(
  modifier: Modifier | undefined,
  stat: Modifier['stat'],
  type: EnergyType,
): number {
  return modifier?.stat === stat && (modifier.only ?? type) === type ? modifier.amount : 0;
}

export function fullHpOf(state: MantimonState, creature: CardInstance): number {
  return Math.max(
    MIN_HP,
    definitionOf(state.cards, creature).hp + modifierOf(state, creature, 'hp'),
  );
}

export function retreatCostOf(state: MantimonState, creature: CardInstance): number {
  const { retreatCost } = definitionOf(state.cards, creature);
  return Math.max(0, retreatCost + modifierOf(state, creature, 'retreatCost'));
}

/** Colourless cost is paid by any energy. */
export function canPay(
  cards: CardRegistry,
  energy: readonly string[],
  cost: readonly EnergyType[],
): boolean {
  if (energy.length < cost.length) return false;
  for (const type of cost) {
    if (type === 'colourless') continue;
    let spare = 0;
    for (const needed of cost) if (needed === type) spare--;
    for (const id of energy) {
      const card = cardOf(cards, id);
      if (card.type === 'energy' && card.energyType === type) spare++;
    }
    if (spare < 0) return false;
  }
  return true;
}

/** The blanks of a log line that name a creature. */
export function about(seat: number, { id, card }: CardInstance, more?: Partial<Change>): Change {
  return Object.assign({ seat, creature: id, card }, more);
}
