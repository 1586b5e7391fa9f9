import type { ChosenLoadout, GameDesk } from '#shared/bridge/game-page';
import type { SavedDeck } from '../../../../rules/calls.ts';
import type { CardRegistry, CreatureCard } from '../../../../rules/cards.ts';
import { deckFrom, STARTER_DECKS } from '../../../../rules/content/starter-decks.ts';
import { deckShape, type Deck } from '../../../../rules/deck.ts';
import { STAGES } from '../../../../rules/enums.ts';
import type { RulesConfig } from '../../../../rules/rules-config.ts';
import { sameDeck } from './deck-edits.ts';

/** A deck that can be picked, with the cards that it has under the rules at hand. */
export interface DeckChoice extends ChosenLoadout {
  key: string;
  deck: Deck;
}

export function starterChoices(
  rules: RulesConfig,
  cards: CardRegistry,
  t: GameDesk['t'],
): DeckChoice[] {
  return Object.entries(STARTER_DECKS).map(([starter, recipe]) => ({
    key: `starter:${starter}`,
    label: t(`decks.starters.${starter}`),
    request: { starter },
    deck: deckFrom(recipe, rules, cards),
  }));
}

/** The saved decks, and the chosen one too if it is none of them. */
export function ownChoices(
  saved: readonly SavedDeck[],
  chosen: ChosenLoadout | undefined,
): DeckChoice[] {
  const choices = saved.map(({ id, name, deck }) => ({
    key: `saved:${id}`,
    label: name,
    request: deck,
    deck,
  }));
  const deck = deckShape.safeParse(chosen?.request).data;
  if (!chosen || !deck || choices.some((choice) => isChosen(choice, chosen))) return choices;
  return [...choices, { ...chosen, key: 'unsaved', deck }];
}

export function isChosen(choice: ChosenLoadout, chosen: ChosenLoadout | undefined): boolean {
  if (!chosen) return false;
  const [mine, theirs] = [choice, chosen].map(({ request }) => deckShape.safeParse(request).data);
  if (mine && theirs) return choice.label === chosen.label && sameDeck(mine, theirs);
  return JSON.stringify(choice.request) === JSON.stringify(chosen.request);
}

/** The creature that stands for a deck: its most evolved, then its sturdiest. */
export function coverOf(
  counts: Readonly<Record<string, number>>,
  cards: CardRegistry,
): CreatureCard | undefined {
  return Object.keys(counts)
    .map((id) => cards[id])
    .filter((card) => card?.type === 'creature')
    .sort((a, b) => STAGES.indexOf(b.stage) - STAGES.indexOf(a.stage) || b.hp - a.hp)[0];
}

/** By key: each choice's label, with a number where an earlier one looks the same. */
export function distinctLabels(
  choices: readonly Pick<DeckChoice, 'key' | 'label'>[],
): Map<string, string> {
  const taken = new Set<string>();
  const lookOf = (label: string): string =>
    label.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
  return new Map(
    choices.map(({ key, label }) => {
      let shown = label;
      for (let number = 2; taken.has(lookOf(shown)); number++) shown = `${label} (${number})`;
      taken.add(lookOf(shown));
      return [key, shown];
    }),
  );
}
