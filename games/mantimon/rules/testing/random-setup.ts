import type { Random } from '#shared/kit/random';
import { energyCardId, isBasic, type CardRegistry } from '../cards.ts';
import type { Deck } from '../deck.ts';
import { ENERGY_TYPES } from '../enums.ts';
import { PRESET_NAMES, type RulesConfig } from '../rules-config.ts';
import { settingsShape, type MantimonSettings } from '../settings.ts';

type Draws<Group> = { [Option in keyof Group]: () => Group[Option] };

/** The compiler asks for a line here when a rule is added. */
function drawsFrom(random: Random): { [Group in keyof RulesConfig]: Draws<RulesConfig[Group]> } {
  const between = (least: number, most: number) => () => least + random.int(most - least + 1);
  const orNone = (least: number, most: number) => () =>
    random.int(3) === 0 ? null : between(least, most)();
  const flag = (): boolean => random.int(2) === 0;
  const damage = between(0, 100);
  return {
    deck: {
      size: between(10, 100),
      copies: between(1, 10),
      openingHand: between(1, 12),
      alwaysBasic: flag,
      handLimit: orNone(1, 30),
    },
    bench: { size: between(0, 8) },
    energy: {
      source: () => random.choice(['deck', 'generated', 'cards'] as const),
      deckSize: between(1, 60),
      attachments: between(1, 5),
      weaknessFactor: between(1, 4),
      weaknessBonus: damage,
      resistance: damage,
    },
    prizes: { kind: () => random.choice(['points', 'cards'] as const), toWin: between(1, 10) },
    firstTurn: { draw: flag, attack: flag, supporter: flag, attachEnergy: flag },
    winConditions: {
      score: flag,
      noCreatures: flag,
      cannotDraw: flag,
      turnLimit: orNone(2, 200),
      atTurnLimit: () => random.choice(['higherScore', 'draw'] as const),
    },
    status: { poison: damage, burn: damage, confusion: damage },
    trainers: {
      supporters: orNone(0, 5),
      stadiums: orNone(0, 5),
      items: orNone(0, 20),
      tools: between(0, 3),
    },
  };
}

/** A preset with anything from none to all of its options redrawn, over their whole range. */
export function randomSettings(random: Random): MantimonSettings {
  const groups = Object.entries<Record<string, () => unknown>>(drawsFrom(random));
  for (;;) {
    const share = random.next();
    const given: Record<string, unknown> = { preset: random.choice(PRESET_NAMES) };
    for (const [group, draws] of groups) {
      const redrawn = Object.entries(draws).filter(() => random.next() < share);
      given[group] = Object.fromEntries(redrawn.map(([option, draw]) => [option, draw()]));
    }
    const { data } = settingsShape.safeParse(given);
    if (data) return data;
  }
}

/** A legal deck of two energy types, with as much of the rest of the set as it takes to fill it. */
export function randomDeck(config: RulesConfig, registry: CardRegistry, random: Random): Deck {
  const [main, second] = [random.choice(ENERGY_TYPES), random.choice(ENERGY_TYPES)];
  const { size, copies } = config.deck;
  const { source, deckSize } = config.energy;
  const all = random.shuffle(Object.values(registry).filter(({ type }) => type !== 'energy'));
  const suited = all.filter((card) =>
    card.type === 'creature' ? [main, second].includes(card.energyType) : random.int(2) === 0,
  );
  const cards: Record<string, number> = {};
  let left = size;
  const add = (id: string, count: number): void => {
    const added = Math.min(left, count);
    if (added > 0) cards[id] = (cards[id] ?? 0) + added;
    left -= added;
  };
  add(random.choice(all.filter(isBasic)).id, 1);
  if (source === 'cards') {
    for (const type of [main, second]) add(energyCardId(type), random.int(Math.ceil(size / 3)));
  }
  for (const { id } of [...suited, ...all]) add(id, copies - (cards[id] ?? 0));

  const energy: Deck['energy'] = {};
  for (let count = 0; count < deckSize; count++) {
    const type = random.choice([main, second]);
    energy[type] = (energy[type] ?? 0) + 1;
  }
  return { cards, energy };
}
