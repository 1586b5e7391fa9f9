<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
  import type { Deck } from '../../../../rules/deck.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import { copiesIn, copyLimit, withCopies } from '../../lib/decks/deck-edits.ts';
  import { nameOf } from '../../lib/text/card-text.ts';
  import CardFace from '../card/card-face.svelte';
  import CopyStepper from './copy-stepper.svelte';
  import DeckDialog from './deck-dialog.svelte';

  interface Props {
    card: CardDefinition;
    cards: CardRegistry;
    deck: Deck;
    rules: RulesConfig;
    t: Translate;
    onchange: (deck: Deck) => void;
    onclose: () => void;
  }

  const { card, cards, deck, rules, t, onchange, onclose }: Props = $props();
  const name = $derived(nameOf(card.name, t));
</script>

<DeckDialog title={name} {onclose}>
  <div class="face"><CardFace {card} {cards} {t} size="full" /></div>
  <div class="deck-row">
    <CopyStepper
      {name}
      count={copiesIn(deck, card, rules)}
      most={copyLimit(card, rules)}
      {t}
      onchange={(count: number) => onchange(withCopies(deck, card, count, rules))}
    />
    <button type="button" class="deck-button" onclick={onclose}>{t('decks.close')}</button>
  </div>
</DeckDialog>

<style>
  .face {
    width: min(100%, 21rem);
    margin-inline: auto;
  }

  .deck-row {
    justify-content: space-evenly;
  }
</style>
