<script lang="ts">
  import type { GameDesk } from '#shared/bridge/game-page';
  import type { CardRegistry } from '../../../../rules/cards.ts';
  import { deckProblems, type Deck } from '../../../../rules/deck.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import { missingEnergy, strandedEvolutions } from '../../lib/decks/deck-edits.ts';
  import { energyName, nameOf } from '../../lib/text/card-text.ts';

  interface Props {
    desk: GameDesk;
    deck: Deck;
    rules: RulesConfig;
    cards: CardRegistry;
  }

  const { desk, deck, rules, cards }: Props = $props();
  const t = $derived(desk.t);
  const problems = $derived(deckProblems(deck, rules, cards).map((why) => desk.explain(why)));
  const tips = $derived([
    ...strandedEvolutions(deck, cards).map(({ card, needs }) =>
      t('decks.stranded', { name: nameOf(card.name, t), needs: nameOf(needs.name, t) }),
    ),
    ...missingEnergy(deck, cards).map((type) =>
      t('decks.missingEnergy', { type: energyName(type, t) }),
    ),
  ]);
</script>

<div role="status">
  <ul>
    {#each problems as problem, index (index)}
      <li class="problem">{problem}</li>
    {:else}
      <li class="legal">{t('decks.legal')}</li>
    {/each}
    {#each tips as tip, index (index)}<li class="tip">{tip}</li>{/each}
  </ul>
</div>

<style>
  ul {
    margin: 0;
    padding: 0 0 0 1.25em;
    font-size: 0.875rem;
    text-align: start;
  }

  .legal {
    color: var(--primary);
    list-style: '✓  ';
  }

  .problem {
    color: var(--danger);
    list-style: '✕  ';
  }

  .tip {
    color: var(--secondary);
    list-style: '!  ';
  }
</style>
