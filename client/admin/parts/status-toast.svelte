<script lang="ts">
  import { after } from '../../src/components/after.ts';

  const SHOWN_MS = 8000;

  /** An object, so that the same words twice are shown and announced twice. */
  const { said }: { said: { text: string } | undefined } = $props();
  let shown = $derived(said);

  $effect(() => shown && after(SHOWN_MS, () => (shown = undefined)));
</script>

<div role="status">
  {#key shown}
    {#if shown}<p>{shown.text}</p>{/if}
  {/key}
</div>

<style>
  div {
    position: fixed;
    inset: auto 1rem 1rem;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }

  p {
    padding: 0.625rem 1.25rem;
    border: 0.125rem solid var(--primary);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 1.5rem color-mix(in srgb, var(--primary) 35%, transparent);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
