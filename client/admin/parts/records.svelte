<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../../src/components/tone.ts';

  interface Props {
    items: readonly Item[];
    /** For rows with buttons, so that a row never turns into another under the pointer or focus. */
    key?: (item: Item) => string;
    tone?: (item: Item) => Tone;
    empty: string;
    children: Snippet<[Item]>;
  }

  const { items, key, tone, empty, children }: Props = $props();
</script>

{#if items.length === 0}
  <p class="empty muted">{empty}</p>
{:else}
  <ul class="records">
    {#each items as item, index (key?.(item) ?? index)}
      <li style:--edge="var(--{tone?.(item) ?? 'accent'})">{@render children(item)}</li>
    {/each}
  </ul>
{/if}

<style>
  .empty {
    padding: 2rem min(1rem, 3vw);
    border: 0.0625rem dashed var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
