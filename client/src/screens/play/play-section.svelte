<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../../components/tone.ts';

  const { title, tone, children }: { title: string; tone: Tone; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id} style:--tone="var(--{tone})">
  <h2 {id} class="neon">{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    padding: 1.25rem min(1.25rem, 4vw);
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 1.5rem 3rem #000a;
  }

  h2 {
    font-size: 0.875rem;
  }
</style>
