import * as z from 'zod';
import type { LoadoutChoice, LoadoutTerms } from '#shared/kit/game';
import type { CardRegistry } from './cards.ts';
import { LESSON_DECK, STAGES } from './content/campaign.ts';
import { deckFrom, STARTER_DECKS, type Recipe } from './content/starter-decks.ts';
import { deckProblems, deckShape, type Deck } from './deck.ts';
import type { MantimonSettings } from './settings.ts';

const STARTERS = new Map<string, Recipe>(Object.entries(STARTER_DECKS));
/** A deck of one's own, or a starter deck, which is then cut to the room's rules. */
const requestShape = z.union([z.strictObject({ starter: z.string() }), deckShape]);

const NOT_A_DECK = {
  code: 'deck_malformed',
  message: 'A loadout is {cards, energy} or the id of a starter deck as {starter}.',
};

/** The deck that the campaign deals a seat: the bot's in every stage, and the player's in the lesson. */
function dealtRecipe({ campaign }: MantimonSettings, isBot: boolean): Recipe | undefined {
  if (isBot) return STAGES.find(({ id }) => id === campaign)?.recipe;
  return campaign === 'lesson' ? LESSON_DECK : undefined;
}

/** With no request, a starter deck drawn by lot. */
export function chooseLoadout(
  request: unknown,
  { settings, content, bot, random }: LoadoutTerms<MantimonSettings, CardRegistry>,
): LoadoutChoice<Deck> {
  const dealt = dealtRecipe(settings, bot !== undefined);
  if (dealt) return { loadout: deckFrom(dealt, settings, content) };
  const { data } = requestShape.safeParse(
    request ?? { starter: random.choice([...STARTERS.keys()]) },
  );
  if (!data) return { refusal: NOT_A_DECK };
  if ('starter' in data) {
    const recipe = STARTERS.get(data.starter);
    return recipe ? { loadout: deckFrom(recipe, settings, content) } : { refusal: NOT_A_DECK };
  }
  const [refusal] = deckProblems(data, settings, content);
  return refusal ? { refusal } : { loadout: data };
}
