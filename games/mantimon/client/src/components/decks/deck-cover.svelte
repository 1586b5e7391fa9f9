<script lang="ts">
  import type { CardRegistry } from '../../../../rules/cards.ts';
  import { colourOf } from '../../lib/art/palette.ts';
  import { coverOf } from '../../lib/decks/deck-choices.ts';
  import CardPicture from '../card/card-picture.svelte';

  interface Props {
    counts: Readonly<Record<string, number>>;
    cards: CardRegistry;
  }

  const { counts, cards }: Props = $props();
  const card = $derived(coverOf(counts, cards));
</script>

<span class="cover" style:--tint={card && colourOf(card)} aria-hidden="true">
  {#if card}<CardPicture {card} {cards} />{:else}?{/if}
</span>

<style>
  .cover {
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: var(--cover-size, 2.5rem);
    aspect-ratio: 1;
    overflow: hidden;
    border: 0.125rem solid var(--tint, var(--line));
    border-radius: 22%;
    background: var(--background);
    color: var(--muted);
    font-family: var(--font-arcade);
  }
</style>
