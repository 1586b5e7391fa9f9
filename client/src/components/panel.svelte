<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './tone.ts';

  interface Props {
    tone?: Tone;
    /** As wide as its place, rather than a column of text. */
    wide?: boolean;
    children: Snippet;
  }

  const { tone = 'accent', wide = false, children }: Props = $props();
</script>

<div class={['panel', { wide }]} style:--tone="var(--{tone})">{@render children()}</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    width: 100%;
    max-width: 32rem;
    margin-inline: auto;
    padding: min(2rem, 4vw);
    border: 0.0625rem solid var(--line);
    border-top: 0.1875rem solid var(--tone);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow:
      0 -0.5rem 2rem -1rem var(--tone),
      0 1.5rem 3rem #000a;
    text-align: center;
  }

  .wide {
    max-width: none;
  }
</style>
