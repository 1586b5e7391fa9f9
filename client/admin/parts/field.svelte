<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label><span>{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  span {
    font-weight: 700;
  }

  label :global(:is(input, select)) {
    width: 100%;
    min-height: 2.5rem;
    padding: 0.375rem 0.75rem;
    border: 0.0625rem solid color-mix(in srgb, var(--muted) 60%, var(--panel));
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
  }
</style>
