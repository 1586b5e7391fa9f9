<script lang="ts">
  import { playerAt } from '../../../../rules/state.ts';
  import { describeCard } from '../../lib/text/card-text.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CardFace from '../card/card-face.svelte';
  import HeldCard from './held-card.svelte';

  const { table }: { table: Table } = $props();
  const { t, mode } = $derived(table);
  const { cards } = $derived(mode.state);
  const { hand } = $derived(playerAt(mode.state, mode.near));
  /** Tells copies apart, so that the rest of the hand stays put when one card leaves. */
  const keyOf = (card: string, index: number): string =>
    `${card} ${hand.slice(0, index).filter((earlier) => earlier === card).length}`;
</script>

<ul aria-label={t('table.yourHand')} data-part="hand" style:--count={hand.length}>
  {#each hand as card, index (keyOf(card, index))}
    <li>
      <HeldCard
        {table}
        held={{ zone: 'hand', index, card }}
        label={describeCard(table.card(card), cards, t)}
      >
        <CardFace card={table.card(card)} {cards} {t} size="mini" />
      </HeldCard>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card: calc((var(--hand-height) - 1rem) * 5 / 7);
    --gap: 0.375rem;
    display: grid;
    grid-area: hand;
    /* Cards shrink before the hand takes a second row. */
    grid-template-columns: repeat(auto-fit, minmax(max(2.25rem, var(--card) * 0.55), 1fr));
    align-content: center;
    justify-self: center;
    gap: var(--gap);
    width: min(100%, var(--count) * (var(--card) + var(--gap)) + var(--gap));
    min-height: var(--hand-height);
    margin: 0;
    padding: 0.625rem var(--gap) 0.375rem;
    list-style: none;
  }

  li {
    animation: deal 400ms ease-out;
  }

  li :global(button.piece) {
    width: 100%;
    touch-action: none;
  }

  li :global(button.piece:is(:hover, :focus-visible, .picked)) {
    translate: 0 -0.375rem;
  }

  li :global(button.piece:is(:focus-visible, .picked)) {
    z-index: 1;
  }

  @keyframes deal {
    from {
      translate: 0 0.5rem;
      scale: 0.6;
      opacity: 0;
    }
  }
</style>
